/* The steps of a dozen puzzles are a few sentences over and over, with other numbers in them. The
 * page holds each sentence once, and parts.js puts the texts together again. */
#pragma once

#include <jansson.h>

/* @phrases is a JSON object, which gains a member for each new sentence: its name is the sentence
 * with 0 for every number, and its value is an index. The result has, for each sentence of @text,
 * that index and then its numbers: "4,2,3;0,2,5". */
json_t *gs_phrases_encode (json_t *phrases, const char *text);
