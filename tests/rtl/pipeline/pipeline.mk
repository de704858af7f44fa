# `balanced` on each pipeline, with and without SecureIbex. All four have PMP, buses that stall and
# fail at random, a checker on the port, and the assertions of both Ibex and the coprocessor.
PIPELINE_RTL := $(wildcard tests/rtl/pipeline/rtl/*.sv)
PIPELINE_SYSTEMS := $(foreach name,two-stage writeback,test-$(name) test-$(name)-secure)
ENABLE_ASSERTIONS := tests/rtl/pipeline/enable_assertions.sv
pipeline_flags = --assert $(ENABLE_ASSERTIONS) -GPMPEnable=1 -DDATA_BUS=stalling_bus \
  $(if $(findstring writeback,$1),-GWritebackStage=1) $(if $(findstring secure,$1),-GSecureIbex=1)

$(foreach name,$(PIPELINE_SYSTEMS),$(eval $(call simulator,$(name),balanced,\
  $(call pipeline_flags,$(name)),$(PIPELINE_RTL),OPT_FAST=-O1 VM_GLOBAL_FAST=)))
$(PIPELINE_SYSTEMS:%=$(BUILD)/sim/%/simulator): $(ENABLE_ASSERTIONS)

PIPELINE_PROGRAMS := $(filter-out pipeline,$(basename $(notdir $(wildcard tests/rtl/pipeline/firmware/*.c))))
$(foreach name,$(PIPELINE_PROGRAMS),$(eval $(call firmware,$(BUILD)/tests/rtl/pipeline/$(name).elf, \
  tests/rtl/pipeline/firmware/$(name).c tests/rtl/pipeline/firmware/pipeline.c,,-Isw/include)))

.PHONY: pipeline-firmware
pipeline-firmware: $(PIPELINE_PROGRAMS:%=$(BUILD)/tests/rtl/pipeline/%.elf)

TEST_PREREQUISITES += pipeline-firmware $(YOSYS_READY) \
  $(patsubst %,$(BUILD)/sim/%/simulator,ibex $(PROFILES) $(PIPELINE_SYSTEMS)) \
  $(HARNESS_FIRMWARE)
