/* The commands, each in a file of its name. main.c has the table of them. */
#pragma once

#include "cli/cli.h"

GsExit gs_command_solve (GsCli *cli, GError **error);
GsExit gs_command_explain (GsCli *cli, GError **error);
GsExit gs_command_groups (GsCli *cli, GError **error);
GsExit gs_command_trace (GsCli *cli, GError **error);
GsExit gs_command_validate (GsCli *cli, GError **error);
GsExit gs_command_convert (GsCli *cli, GError **error);
GsExit gs_command_pack (GsCli *cli, GError **error);
GsExit gs_command_generate (GsCli *cli, GError **error);
GsExit gs_command_audit (GsCli *cli, GError **error);
GsExit gs_command_test (GsCli *cli, GError **error);
