GLITCH_DIR := $(BUILD)/tests/campaigns/glitch
GLITCH_LIBRARIES := software compact zbc coprocessor coprocessor-ahb
GLITCH_CURVES := $(patsubst sw/src/generated/%/parameters.h,%,$(wildcard sw/src/generated/*/parameters.h))
GLITCH_BUS_ADDRESS := 0x40000
# victim.c sets the callee-saved registers itself.
GLITCH_CFLAGS := $(addprefix -ffixed-s,0 1 2 3 4 5 6 7 8 9 10 11)

$(foreach name,$(GLITCH_LIBRARIES) $(GLITCH_LIBRARIES:%=%-gcc-16),$(foreach curve,$(GLITCH_CURVES),$(eval $(call firmware,$\
  $(GLITCH_DIR)/$(name)/$(curve).elf,tests/campaigns/glitch/victim.c,$(name),-DCURVE=ecdsa_$(curve) \
  $(GLITCH_CFLAGS) -Xlinker --defsym=ecdsa_ahb_registers=$(GLITCH_BUS_ADDRESS)))))

# SHA256_Transform is deprecated since OpenSSL 3, and has no replacement.
GLITCH_CXXFLAGS := -Isw/include -DOPENSSL_API_COMPAT=10101 \
  -DCOPROCESSOR_BUS_ADDRESS=$(GLITCH_BUS_ADDRESS)

$(BUILD)/ready/glitch: | $(DEBIAN_READY)
	@$(call debian_packages,libssl-dev)
	@touch $@

$(GLITCH_DIR)/emulator: $(wildcard tests/campaigns/glitch/emulator/*) \
    sw/include/ecdsa/generated/xecdsa_map.h $(CXX_READY) | $(BUILD)/ready/glitch
	@$(call print_status,CXX,$@)
	@mkdir -p $(@D)
	@$(CXX) $(CXX_STANDARD) -O2 -Wall -Wextra -Werror $(GLITCH_CXXFLAGS) $(filter %.cc,$^) -lcrypto -o $@

TEST_PREREQUISITES += $(GLITCH_DIR)/emulator $(BUILD)/sim/fast/simulator \
  $(foreach name,$(GLITCH_LIBRARIES),$(GLITCH_DIR)/$(name)/b283.elf $(GLITCH_DIR)/$(name)/p256.elf) \
  $(patsubst %,$(GLITCH_DIR)/%-gcc-16/p256.elf,software coprocessor) \
  $(EXAMPLES)/b283/secure_boot-coprocessor.elf

.PHONY: glitches
glitches: $(PYTHON_READY) ## skip single instructions; ONLY=REGEX selects rows
	@PYTHONPATH=$(PYTHONPATH):tests $(PYTHON) -m campaigns.glitch.campaign '$(value ONLY)'
