# Each directory's .mk file adds what its tests need to TEST_PREREQUISITES.
TEST_PREREQUISITES := $(PYTHON_READY)
include $(sort $(wildcard tests/*/*.mk tests/*/*/*.mk))
include tools/lint/lint.mk

# The prerequisites are built by a sub-make, so that a plain `make test` builds them in parallel.
.PHONY: test test-long test-prerequisites
test-prerequisites: $(TEST_PREREQUISITES)
	@:

test: ## set up, build and run the tests; TESTS='tests/DIRECTORY -k NAME' selects some
	+@$(PARALLEL_MAKE) test-prerequisites
	@$(PYTHON) -m pytest --quiet --numprocesses $(JOBS) --dist worksteal $(TESTS)

test-long: ## run the slow repetitions that `make test` leaves out
	+@$(MAKE) test TESTS='-m long'
