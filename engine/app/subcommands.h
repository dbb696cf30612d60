/* Each of these gives the exit status. */
#pragma once

#include "app/options.h"

int run_play(const Options *options);
int run_check(const Options *options);
int run_test(const Options *options);
int run_edit(const Options *options);
int run_replay(const Options *options);
int run_restore(const Options *options);
int run_new(const Options *options);
int run_import(const Options *options);
int run_map(const Options *options);
int run_evolve(const Options *options);
int run_launcher(const Options *options);
int run_api(const Options *options);
