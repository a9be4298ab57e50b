/* The Kattis format's names for licences. */
#pragma once

#define GS_LICENCE_UNKNOWN "unknown"
#define GS_LICENCE_PUBLIC_DOMAIN "public domain"

/* For a licence given by its short name, its full name, its SPDX id or its address. Anything that
 * may be another licence, or a version that the format's name does not cover, is unknown. */
const char *gs_licence_identify (const char *text);
