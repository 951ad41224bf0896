#include "core/study/study_crew.h"

#include "core/study/row_runner.h"
#include "core/study/study_files.h"
#include "core/study/study_messages.h"

#include <fmt/core.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <span>
#include <utility>

// The workers send the lines of each run, and then a receipt: "+TURN" if it is done, or "-TURN" if it failed.

namespace troupe {
namespace {

[[noreturn]] void failToStart() {
    const int error = errno;
    throw Failure({}, messages::kStudyCannotStartWorkers(std::generic_category().message(error)));
}

RowResult failedBy(Message cause) {
    return {{}, Diagnostic{Severity::Error, {}, std::move(cause)}};
}

} // namespace

/// What each worker is at, in memory that a child shares and that outlives it.
class StudyCrew::Board {
public:
    struct Slot {
        std::atomic<bool> isBusy;
        std::atomic<bool> mustStop;
        std::atomic<std::size_t> turn;
        alignas(64) std::atomic<double> share;
    };

    explicit Board(std::size_t workers) {
        void* memory = mmap(nullptr, workers * sizeof(Slot), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED) {
            failToStart();
        }
        slots = {static_cast<Slot*>(memory), workers};
        std::uninitialized_value_construct(slots.begin(), slots.end());
    }
    Board(const Board&) = delete;
    Board& operator=(const Board&) = delete;
    ~Board() { munmap(slots.data(), slots.size_bytes()); }

    std::span<Slot> slots;
};

class StudyCrew::Workers {
public:
    Workers(const Study& study, CrewOrders orders, Board& board, Descriptor socket)
        : study_(study),
          orders_(std::move(orders)),
          board_(board),
          socket_(std::move(socket)),
          queue_(orders_.turns, study.design.variations.empty() ? 1 : study.design.variations.front().values.size(),
                 orders_.workers) {}

    [[nodiscard]] int socket() const { return socket_.number(); }

    void work() noexcept {
        std::vector<std::jthread> threads;
        try {
            threads.reserve(orders_.workers);
            for (std::size_t worker = 1; worker < orders_.workers; ++worker) {
                threads.emplace_back([this, worker] { workAs(worker); });
            }
        } catch (const std::exception&) {
            // Those that could be started do all the work.
        }
        workAs(0);
    }

private:
    void workAs(std::size_t worker) noexcept try {
        Board::Slot& slot = board_.slots[worker];
        RowRunner runner(study_);
        JournalEncoder encoder;
        for (auto turn = queue_.next(worker); turn && !slot.mustStop; turn = queue_.next(worker)) {
            if (!orders_.isWanted[*turn - orders_.turns.begin]) {
                continue;
            }
            slot.turn = *turn;
            slot.isBusy = true;
            const std::size_t row = study_.design.rowAtTurn(*turn);
            const std::optional<RowResult> result = attempt(runner, row, slot);
            slot.share = 0;
            if (result) {
                send(fmt::format("{}{}{}\n", encoder.encode(study_.design, row, *result), result->cause ? '-' : '+',
                                 *turn));
            }
            slot.isBusy = false;
        }
    } catch (const std::exception&) {
        // The board still shows the turn, which is therefore tried again by itself.
    }

    std::optional<RowResult> attempt(RowRunner& runner, std::size_t row, Board::Slot& slot) const try {
        if (orders_.beforeRun) {
            orders_.beforeRun(row);
        }
        return runner.run(row, [&](double share) {
            slot.share.store(share, std::memory_order_relaxed);
            return !slot.mustStop;
        });
    } catch (const Failure& failure) {
        return RowResult{{}, failure.diagnostic()};
    } catch (const std::bad_alloc&) {
        return failedBy(messages::kStudyRunOutOfMemory());
    } catch (const std::exception& error) {
        return failedBy(messages::kStudyRunThrew(error.what()));
    }

    void send(std::string_view text) {
        const std::scoped_lock lock(sending_);
        sendAll(socket_, text);
    }

    const Study& study_;
    CrewOrders orders_;
    Board& board_;
    Descriptor socket_;
    TurnQueue queue_;
    std::mutex sending_;
};

StudyCrew::StudyCrew(const Study& study, CrewOrders orders) : board_(std::make_unique<Board>(orders.workers)) {
    const bool forks = orders.forks;
    auto workers = std::make_unique<Workers>(study, std::move(orders), *board_, openChannel(socket_));
    if (forks) {
        startChild(*workers);
    } else {
        thread_ = std::thread([owned = std::move(workers)]() mutable { std::exchange(owned, nullptr)->work(); });
    }
}

/// The child must not outlive its parent, nor hold the journal's lock. Ctrl+C is for the parent to answer.
void StudyCrew::startChild(Workers& workers) {
    const pid_t parent = getpid();
    const pid_t child = fork();
    if (child < 0) {
        failToStart();
    }
    if (child > 0) {
        child_ = child;
        return;
    }
    // The lowest free number is always given out first, so the journal's is below the socket's.
    for (int file = STDERR_FILENO + 1; file < workers.socket(); ++file) {
        close(file);
    }
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        std::signal(signal, SIG_IGN);
    }
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() == parent) {
        workers.work();
    }
    _exit(0);
}

StudyCrew::~StudyCrew() {
    stop();
    shutdown(socket_.number(), SHUT_RDWR);
    join();
}

CrewNews StudyCrew::listen(std::chrono::milliseconds patience) {
    CrewNews news;
    pollfd waiting{socket_.number(), POLLIN, 0};
    if (poll(&waiting, 1, static_cast<int>(patience.count())) <= 0) {
        return news;
    }
    std::array<char, 1U << 16U> buffer; // left unset, as this is called for every run
    const ssize_t count = read(socket_.number(), buffer.data(), buffer.size());
    if (count <= 0) {
        news.isLast = count == 0 || errno != EINTR;
        return news;
    }
    std::string& text = unfinishedLine_.append(buffer.data(), static_cast<std::size_t>(count));
    std::size_t start = 0;
    for (std::size_t end = text.find('\n'); end != std::string::npos; start = end + 1, end = text.find('\n', start)) {
        if (text[start] == '{') {
            news.lines.append(text, start, end + 1 - start);
        } else {
            news.finished.push_back({std::stoull(text.substr(start + 1, end - start)), text[start] == '-'});
        }
    }
    text.erase(0, start);
    return news;
}

void StudyCrew::stop() {
    for (Board::Slot& slot : board_->slots) {
        slot.mustStop = true;
    }
    if (child_ != 0) {
        kill(child_, SIGKILL);
    }
}

int StudyCrew::join() {
    if (thread_.joinable()) {
        thread_.join();
    }
    int status = 0;
    while (child_ != 0 && waitpid(child_, &status, 0) < 0 && errno == EINTR) {
    }
    child_ = 0;
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

std::vector<std::size_t> StudyCrew::turnsUnderWay() const {
    std::vector<std::size_t> turns;
    for (const Board::Slot& slot : board_->slots) {
        if (slot.isBusy) {
            turns.push_back(slot.turn);
        }
    }
    return turns;
}

double StudyCrew::workUnderWay() const {
    double work = 0;
    for (const Board::Slot& slot : board_->slots) {
        work += slot.share;
    }
    return work;
}

} // namespace troupe
