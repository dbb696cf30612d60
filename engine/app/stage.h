/* Where scenarios are played: a session with no window, which does what their `t` asks. */
#pragma once

#include "app/session.h"

typedef struct {
    Session session;
    ARRAY(const Reference *) sounds; /* all that the scenario has played */
} Stage;

/* The stage must stay where it is until it is freed. */
void stage_init(Stage *stage, Packs *packs);
void stage_free(Stage *stage);
