#include "app/studio/window/film/stop_signals.h"

#include <csignal>

namespace troupe {
namespace {

volatile std::sig_atomic_t received = 0;

} // namespace

void catchStopSignals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        // As under nohup, one that is ignored stays so.
        if (std::signal(signal, [](int number) { received = number; }) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
    // A reader that has gone, or a limit on the size of files, is then an error like any other.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

int stopSignalReceived() {
    return received;
}

} // namespace troupe
