#define DOCTEST_CONFIG_IMPLEMENT
#include <cstdlib>

#include <doctest/doctest.h>

int main(int argc, char** argv) {
#ifndef _WIN32
    // The programs that the tests start must speak English, whatever this desktop does.
    setenv("LANGUAGE", "en", 1);
#endif
    return doctest::Context(argc, argv).run();
}
