#pragma once

#include "lib/setter/problem.h"

extern const GsContestProblem gs_princesses_problem;
