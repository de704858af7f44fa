# Firmware for Simple System:
#   $(eval $(call firmware,OUTPUT.elf,SOURCES,LIBRARY or nothing,EXTRA_CFLAGS))
# EXTRA_CFLAGS may set another -march, and $(TOOLCHAIN_FLAG) for the patched binutils.
ifndef PLATFORM_DIR
PLATFORM_DIR := sw/platform

FIRMWARE_TARGET := -march=rv32imc -mabi=ilp32 --specs=picolibc.specs
FIRMWARE_CFLAGS := $(FIRMWARE_TARGET) -std=c11 -O2 -g -Wall -Wextra -Werror \
  -ffunction-sections -fdata-sections -I$(PLATFORM_DIR) -Isw/include
PLATFORM_OBJECTS := $(patsubst %,$(BUILD)/platform/%.o,start.S devices.c traps.c)

$(PLATFORM_OBJECTS): $(BUILD)/platform/%.o: $(PLATFORM_DIR)/% $(PLATFORM_DIR)/simple_system.h \
    $(PLATFORM_DIR)/platform.mk | $(DEBIAN_READY)
	@mkdir -p $(@D)
	@$(RISCV_CC) $(FIRMWARE_CFLAGS) -c $< -o $@

# The flags are kept in a file, so that changing them rebuilds the firmware; make 4.3 sometimes
# keeps that file's final newline, hence $(strip). Any suffix on -march makes Debian's GCC link its 64-bit libraries,
# so the plain one is given last. The output is replaced atomically, since another run may be reading it.
define firmware
ifneq ($$(strip $$(file <$(1:.elf=.objects)/flags)),$(strip $(RISCV_CC) $(FIRMWARE_CFLAGS) $2 $3 $4))
$(1:.elf=.objects)/flags: FORCE
endif
$(1:.elf=.objects)/flags:
	$$(shell mkdir -p $$(@D))$$(file >$$@,$(strip $(RISCV_CC) $(FIRMWARE_CFLAGS) $2 $3 $4))

$(patsubst %,$(1:.elf=.objects)/%.o,$2): $(1:.elf=.objects)/%.o: % $(1:.elf=.objects)/flags \
    $(if $(findstring $(TOOLCHAIN_FLAG),$4),$(TOOLCHAIN_READY)) | $(DEBIAN_READY)
	@mkdir -p $$(@D)
	@$(RISCV_CC) $(FIRMWARE_CFLAGS) $4 -MMD -MP -c $$< -o $$@

$1: $(patsubst %,$(1:.elf=.objects)/%.o,$2) $(PLATFORM_OBJECTS) \
    $(if $(strip $3),$(BUILD)/lib/$(strip $3)/libecdsa.a) $(PLATFORM_DIR)/link.ld
	@$$(call print_status,FIRMWARE,$$@)
	@$(RISCV_CC) $4 $(FIRMWARE_TARGET) -nostartfiles -T $(PLATFORM_DIR)/link.ld \
	  -Xlinker --gc-sections $$(filter %.o,$$^) $$(filter %.a,$$^) -o $$@.$$$$$$$$ && mv $$@.$$$$$$$$ $$@

-include $(patsubst %,$(1:.elf=.objects)/%.d,$2)
endef
endif
