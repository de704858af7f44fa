# $(BUILD)/sim/SYSTEM/simulator is the fast build of each system. The builds in SYSTEM/vcd and
# SYSTEM/fst can also write an instruction trace and a waveform, and are made only when asked for.
SYSTEMS := ibex ibex-zbc $(PROFILES)
# The same profiles on an unpatched Ibex. They too are made only when asked for.
OBI_SYSTEMS := $(PROFILES:%=%-obi)

SIM_RTL := sim/rtl/prim_ram_2p.sv sim/rtl/simulator_ctrl.sv sim/rtl/simulated_system.sv
SIM_HARNESS := $(wildcard sim/harness/*)

# Each takes a profile, one of OBI_SYSTEMS, or nothing for Ibex alone.
is_obi = $(filter $(OBI_SYSTEMS),$1)
obi_sources = $(filter-out %/bus.sv %/ibex_simple_system.sv,$(IBEX_SYSTEM_SOURCES)) \
  $(call bus_sources,$(1:%-obi=%),obi) sim/rtl/obi_system.sv
simple_system_sources = $(IBEX_SYSTEM_SOURCES) $(if $1,$(call ecdsa_sources,$1))
system_sources = sim/rtl/upstream.vlt $(IBEX_CORE_SOURCES) \
  $(call $(if $(call is_obi,$1),obi,simple_system)_sources,$1) $(SIM_RTL)
system_flags = --top-module simulated_system --no-timing --timescale 1ns/1ns $(IBEX_INCLUDES) \
  $(if $(call is_obi,$1),-DECDSA_OBI,$(if $1,-DECDSA_COPROCESSOR))
simulated_sources = $(patsubst hw/%/ecdsa_karatsuba.sv,sim/rtl/ecdsa_karatsuba.sv,$(call system_sources,$1))
tracer_sources = $(if $(filter $(PROFILES),$1),sim/rtl/xecdsa_trace_pkg.sv) $(IBEX_TRACER_SOURCES)
tracer_flags = -DRVFI $(if $(filter $(PROFILES),$1),-DCOP_TRACE_PKG=xecdsa_trace_pkg)

# $(call select_ibex,SYSTEM,VERILATOR ARGUMENTS) gives an OBI system the unpatched files. Rules depend
# on the patched copies all the same, because those are remade whenever IBEX_SOURCE changes.
select_ibex = $(if $(call is_obi,$1),$(subst $(IBEX_DIR)/,$(IBEX_SOURCE)/,$2),$2)

# Warnings are for `make lint`, and COVERAGE_FLAGS for `make coverage`.
# Loops over the bits of a field element are faster unrolled, and `*` is faster than a Booth tree.
VERILATE := $(VERILATOR) --cc --prefix Vsystem -O3 --no-assert --x-assign fast --x-initial unique \
  --unroll-count 300 --output-split 0 -DECDSA_INFER_MULTIPLIER -Wno-fatal -Wno-lint -Wno-style \
  $(COVERAGE_FLAGS)
VERILATOR_INCLUDES = -isystem $$($(VERILATOR) --getenv VERILATOR_ROOT)/include \
  -isystem $$($(VERILATOR) --getenv VERILATOR_ROOT)/include/vltstd

# Verilator's run-time library takes longer to compile than Ibex, so the systems share one.
SIM_RUNTIME := $(BUILD)/sim/runtime.o

$(SIM_RUNTIME): $(VERILATOR_READY) $(CXX_READY)
	@$(call print_status,CXX,$@)
	@mkdir -p $(@D)
	@$(call run_with_log_tail,sim-runtime,printf '#include "verilated%s.cpp"\n' '' _dpi _threads \
	  $(if $(COVERAGE_FLAGS),_cov) | \
	  $(CXX) $(CXX_STANDARD) -O1 -DVL_USER_FATAL $(VERILATOR_INCLUDES) -x c++ -c - -o $@,\
	  could not build $@)

# Verilator's makefile would otherwise call the compiler that Verilator itself was built with.
SIM_MAKE_FLAGS := -f $(abspath sim/harness/model.mk) MODEL=Vsystem \
  CXX='$(CXX)' LINK='$(CXX)' AR='$(AR)' \
  CFG_CXXFLAGS_STD=$(CXX_STANDARD) USER_LDLIBS=$(abspath $(SIM_RUNTIME))

# $(call simulator,NAME,PROFILE,VERILATOR FLAGS,MORE FILES,MAKE FLAGS). The program is replaced in
# one step, because an older one may be running.
define simulator
$(BUILD)/sim/$1/simulator: $(call simulated_sources,$2) $4 $(SIM_HARNESS) $(SIM_RUNTIME) sim/sim.mk
	@$$(call print_status,VERILATE,$$@)
	@mkdir -p $$(@D)
	@$$(call run_with_log_tail,sim-$(subst /,-,$1),exec 9>$$(@D)/lock && flock 9 && \
	  $(VERILATE) --Mdir $$(@D)/objects --exe $(abspath sim/harness/main.cc) \
	    $(call select_ibex,$2,$(call system_flags,$2) $3 $(call simulated_sources,$2) $4) && \
	  MAKEFLAGS= make -C $$(@D)/objects $(SIM_MAKE_FLAGS) $5 && \
	  cp $$(@D)/objects/Vsystem $$@.new && mv $$@.new $$@,could not build $$@)
endef

# $(call tracing_simulator,NAME,PROFILE,VERILATOR FLAGS,FORMAT)
tracing_simulator = $(call simulator,$1/$4,$2,$3 $(call tracer_flags,$2) --trace-$4 --trace-structs, \
  $(call tracer_sources,$2),OPT_FAST=-O0 OPT_GLOBAL=-O1 VM_GLOBAL_FAST=verilated_$4_c)

# $(call system,NAME,PROFILE,VERILATOR FLAGS). With a coprocessor, -O2 takes over twice as long to
# compile as -O1, and runs no faster.
define system
$(call simulator,$1,$2,$3,,OPT_FAST=$(if $2,-O1,-O2) VM_GLOBAL_FAST=)
$(call tracing_simulator,$1,$2,$3,vcd)
$(call tracing_simulator,$1,$2,$3,fst)
endef

$(eval $(call system,ibex))
$(eval $(call system,ibex-zbc,,-GBitmanip=1))
$(foreach name,$(PROFILES) $(OBI_SYSTEMS),$(eval $(call system,$(name),$(name))))

.PHONY: simulators
simulators: $(SYSTEMS:%=$(BUILD)/sim/%/simulator) ## build the simulator of every system
