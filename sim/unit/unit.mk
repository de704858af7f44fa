# $(BUILD)/unit/PROFILE/simulator runs the coprocessor without a CPU, with its assertions enabled.
unit_sources = $(filter-out %/ecdsa_ibex_coprocessor.sv,$(call ecdsa_sources,$1)) sim/unit/unit_system.sv
unit_flags = --top-module unit_system $(if $(filter $1,$(BINARY_PROFILES)),-DBINARY_ENGINE) \
  $(if $(filter $1,$(PRIME_PROFILES)),-DPRIME_ENGINE)
UNIT_HARNESS := sim/unit/main.cc sim/unit/registers.h sim/unit/registers.vlt

# $(call unit_simulator,DIRECTORY,PROFILE,VERILATOR FLAGS,MAKE FLAGS,SOURCES). SOURCES is optional.
define unit_simulator
$1/simulator: $(or $5,$(call unit_sources,$2)) $(UNIT_HARNESS) $(SIM_RUNTIME) sim/unit/unit.mk
	@$$(call print_status,VERILATE,$$@)
	@mkdir -p $1
	@$$(call run_with_log_tail,$(subst /,-,$(1:$(BUILD)/%=%)),exec 9>$1/lock && flock 9 && \
	  $(filter-out --no-assert,$(VERILATE)) --assert --prefix Vunit --Mdir $1 $(call unit_flags,$2) \
	    $3 sim/unit/registers.vlt $(or $5,$(call unit_sources,$2)) --exe $(abspath sim/unit/main.cc) && \
	  MAKEFLAGS= make -C $1 $(subst Vsystem,Vunit,$(SIM_MAKE_FLAGS)) OPT_FAST=-O1 VM_GLOBAL_FAST= $4 && \
	  cp $1/Vunit $$@.new && mv $$@.new $$@,could not build $$@)
endef

# At -O1, `parallel` takes minutes to compile, and its runs are short.
unit_make_flags.parallel := OPT_FAST=-Og
$(foreach profile,$(PROFILES),\
  $(eval $(call unit_simulator,$(BUILD)/unit/$(profile),$(profile),,$(unit_make_flags.$(profile)))))
UNIT_SIMULATORS := $(PROFILES:%=$(BUILD)/unit/%/simulator)
