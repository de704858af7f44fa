# The call harness on the host under AddressSanitizer and UBSan, for Host(LIBRARY).
SANITISED_HARNESSES := $(BUILD)/harness/sanitised.elf $(BUILD)/harness/sanitised-compact.elf
$(foreach path,$(SANITISED_HARNESSES),\
  $(eval $(call harness_host_program,$(path),$(basename $(notdir $(path))))))

# The host library as users might build it. Debian's Valgrind cannot read Clang's DWARF 5.
cflags.host-clang = $(cflags.host) -gdwarf-4
cflags.host-unoptimised = $(cflags.host) -O0
cflags.host-no-cache = $(cflags.host) -Os -DECDSA_NO_DATA_CACHE
$(eval $(call library,host-clang,,$(CLANG),$(AR)))
$(foreach name,host-unoptimised host-no-cache,\
  $(eval $(call library,$(name),,$(CC),$(AR))))

# LIBRARY-gcc-16 is each RV32 library from that compiler.
$(foreach name,$(RV32_LIBRARIES),$(eval cflags.$(name)-gcc-16 = $$(cflags.$(name)) $(library_cflags.gcc-16))\
  $(eval $(call library,$(name)-gcc-16,$(call get_sources,$(name) rv32),$(RISCV_GCC_16),$(RISCV_AR),$(RISCV_GCC_16))))

# The harness with the calls of probes.py.
PROBES_DIR := $(BUILD)/tests/harness
PROBES_HOSTS := host host-clang host-unoptimised host-no-cache
$(foreach name,$(PROBES_HOSTS),$(eval $(call harness_host_program,$(PROBES_DIR)/$(name).elf,$(name),\
  tests/support/probes.c,-Isw/src -DHARNESS_VALGRIND)))
PROBES_LIBRARIES := $(HARNESS_LIBRARIES) coprocessor-ahb coprocessor-gcc-16
$(foreach name,$(PROBES_LIBRARIES),$(eval $(call harness_firmware,$(PROBES_DIR)/$(name).elf,$(name),\
  tests/support/probes.c $(if $(filter coprocessor,$(name)),tests/support/coprocessor_probes.c),\
  -Isw/src)))

# The coprocessor library with its link-time fallback to software.
FALLBACK_HARNESS := $(BUILD)/tests/harness-fallback/coprocessor.elf
$(eval $(call harness_firmware,$(FALLBACK_HARNESS),coprocessor,,\
  -Xlinker --undefined=ecdsa_software_fallback))

TEST_PREREQUISITES += $(FALLBACK_HARNESS)
TEST_PREREQUISITES += $(SANITISED_HARNESSES) $(BUILD)/harness/host.elf $(HARNESS_FIRMWARE) \
  $(patsubst %,$(PROBES_DIR)/%.elf,$(PROBES_HOSTS) $(PROBES_LIBRARIES)) \
  $(SYSTEMS:%=$(BUILD)/sim/%/simulator)
