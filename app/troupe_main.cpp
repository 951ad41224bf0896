#include "app/cli/command_line.h"
#include "core/base/stop_signals.h"

#include <unistd.h>

#include <iostream>

int main(int count, char** words) {
    troupe::catchStopSignals(troupe::SecondSignal::EndsAtOnce);
    const troupe::Console console{std::cout, std::cerr, isatty(STDERR_FILENO) != 0, troupe::stopSignalHasCome};
    const troupe::ExitStatus status = troupe::runCommandLine({words + 1, words + count}, console);
    troupe::dieOfStopSignal();
    return static_cast<int>(status);
}
