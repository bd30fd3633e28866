#pragma once

/* How many rounds of a long sweep to run. The release build checks every answer. The sanitized
 * builds are several times slower and look for other faults, which the first quarter shows. */
#ifdef CS_SANITIZED
#define CS_SWEEP(rounds) ((rounds) / 4)
#else
#define CS_SWEEP(rounds) (rounds)
#endif
