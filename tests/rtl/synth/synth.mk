TEST_PREREQUISITES += $(SYNTH)/netlist/timing.txt
