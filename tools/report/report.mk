.PHONY: breakdown docs
breakdown: $(PYTHON_READY) ## print where a verification's cycles go, on each profile
	@$(PYTHON) -m report.breakdown

docs: $(PYTHON_READY) ## rewrite the manual's tables and plot from the recorded figures
	@$(PYTHON) -m report.manual
