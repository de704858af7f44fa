/* The coprocessor back end, for the curve of the current translation unit. */
#ifndef ECDSA_BACKEND_COPROCESSOR_BACKEND_H
#define ECDSA_BACKEND_COPROCESSOR_BACKEND_H

#include "backend/coprocessor/checked_hash.h"
#include "backend/coprocessor/private_operations.h"
#include "backend/coprocessor/signer.h"
#include "backend/coprocessor/slot_operations.h"
#include "backend/coprocessor/verification_job.h"

/* After the definitions, so that the compiler checks them against it. */
#include "backend/interface.h"

#define INSTANCE(function) CURVE_SYMBOL(coprocessor_##function)
#define BACKEND_IS_COPROCESSOR

/* ecdsa_prepare_key and the fallback refer to the software instance weakly. This strong reference
 * brings its object file out of the archive, and --gc-sections discards what is not called. */
/* NOLINTBEGIN(readability-redundant-parentheses): __typeof__ requires them. */
extern __typeof__(ecdsa_prepare_key) CURVE_SYMBOL(software_prepare_key);
__typeof__(ecdsa_prepare_key) *const CURVE_SYMBOL(software_reference) =
    CURVE_SYMBOL(software_prepare_key);
/* NOLINTEND(readability-redundant-parentheses) */

#endif
