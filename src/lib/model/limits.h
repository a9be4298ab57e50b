/* The hard limits. Readers refuse anything past them before allocating for it. */
#pragma once

#define GS_MAX_SIDE 1024
#define GS_MAX_CASES 10000
#define GS_MAX_FILE_SIZE (64 << 20)
