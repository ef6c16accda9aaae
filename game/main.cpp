#include "game/app/run.hpp"

int main(int argc, char** argv) {
    return battleship::run(argc, argv);
}
