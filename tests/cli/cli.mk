TEST_PREREQUISITES += $(BUILD)/sim/balanced/vcd/simulator
