/* The input is an LDtk project. It may use the files in beside/. */
#include "import.h"

static bool run(const uint8_t *data, size_t size) {
    return import_input("castle.ldtk", data, size);
}

static void sow(Inputs *seeds) {
    inputs_read(seeds, "seeds/ldtk");
}

const Harness LDTK_HARNESS = {"ldtk", true, run, sow};
