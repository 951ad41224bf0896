#include "app/cli/command_line.h"
#include "core/base/memory_cap.h"
#include "core/base/stop_signals.h"

#include <unistd.h>

#include <csignal>
#include <iostream>

int main(int count, char** words) {
    troupe::shareHeapsUnderCap();
    troupe::exitPlainlyWhenOutOfMemory();
    troupe::catchStopSignals(troupe::SecondSignal::EndsAtOnce);
    // A limit on the size of files is then an error like a full disk. A closed pipe still ends a command quietly.
    std::signal(SIGXFSZ, SIG_IGN);
    const troupe::Console console{std::cout, std::cerr, isatty(STDERR_FILENO) != 0, troupe::stopSignalHasCome};
    const troupe::ExitStatus status = troupe::runCommandLine({words + 1, words + count}, console);
    troupe::dieOfStopSignal();
    return static_cast<int>(status);
}
