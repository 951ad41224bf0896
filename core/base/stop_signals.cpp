#include "core/base/stop_signals.h"

#include <csignal>
#include <initializer_list>

namespace troupe {
namespace {

/// A signal's handler can reach nothing else.
volatile std::sig_atomic_t received = 0;

} // namespace

void catchStopSignals(SecondSignal second) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction action{};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != SIG_IGN) {
            action.sa_handler = [](int number) { received = number; };
            action.sa_flags = second == SecondSignal::EndsAtOnce ? static_cast<int>(SA_RESETHAND) : SA_RESTART;
            sigaction(signal, &action, nullptr);
        }
    }
}

bool stopSignalHasCome() {
    return received != 0;
}

void dieOfStopSignal() {
    if (const int signal = received; signal != 0) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

void surviveFailedWrites() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace troupe
