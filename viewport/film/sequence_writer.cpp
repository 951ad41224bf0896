#include "viewport/film/sequence_writer.h"

#include "core/base/file_messages.h"
#include "core/base/files.h"
#include "core/base/partial_names.h"
#include "viewport/film/frame_pattern.h"

#include <QBuffer>
#include <QCoreApplication>
#include <unistd.h>

#include <deque>
#include <future>
#include <ranges>

namespace troupe {
namespace {

namespace fs = std::filesystem;

/// Qt's scale for PNG, on which this is zlib's level 2: a little larger than its usual, in a third of the time.
constexpr int kPngQuality = 70;

/// Folders that are made and files that are moved, all of which is undone unless it is kept.
class FolderChanges {
public:
    FolderChanges() = default;
    FolderChanges(const FolderChanges&) = delete;
    FolderChanges& operator=(const FolderChanges&) = delete;
    ~FolderChanges() {
        std::error_code ignored;
        for (const auto& [from, to] : moves_ | std::views::reverse) {
            fs::rename(to, from, ignored);
        }
        for (const fs::path& folder : scratch_) {
            fs::remove_all(folder, ignored);
        }
        for (const fs::path& folder : made_ | std::views::reverse) {
            fs::remove(folder, ignored);
        }
    }

    void makeFolders(const fs::path& folder) {
        fs::path sofar;
        for (const fs::path& part : folder) {
            if (sofar /= part; !fs::is_directory(sofar) && fs::create_directory(sofar)) {
                made_.push_back(sofar);
            }
        }
    }

    /// Of that name, or of that name and a number if it is taken.
    fs::path makeNewFolder(const fs::path& wanted) {
        fs::path folder = wanted;
        for (int number = 2; fs::exists(fs::symlink_status(folder)) || !fs::create_directory(folder); ++number) {
            (folder = wanted).concat("-").concat(std::to_string(number));
        }
        return made_.emplace_back(folder);
    }

    /// One that goes in the end, with all that is in it, whether or not the rest is kept.
    fs::path makeScratchFolder(const fs::path& wanted) { return scratch_.emplace_back(makePartialFolder(wanted)); }

    void move(const fs::path& from, const fs::path& to) {
        fs::rename(from, to);
        moves_.emplace_back(from.string(), to.string());
    }

    void keep() {
        moves_.clear();
        made_.clear();
    }

private:
    std::vector<fs::path> made_;
    std::vector<fs::path> scratch_;
    std::vector<std::pair<std::string, std::string>> moves_;
};

class SequenceWriter final : public FrameWriter {
    Q_DECLARE_TR_FUNCTIONS(troupe::SequenceWriter)

public:
    SequenceWriter(const FilmOrder& order, FramePattern pattern, StopCheck checkStop)
        : order_(order),
          pattern_(std::move(pattern)),
          folder_(pattern_.folder().toStdString()),
          checkStop_(std::move(checkStop)),
          next_(order.firstFrame) {
        namingOutput([this] {
            changes_.makeFolders(folder_);
            scratch_ = changes_.makeScratchFolder(folder_ / "frames");
        });
        for (const std::int64_t number : pattern_.numbersOnDisk()) {
            if (isOurs(number)) {
                requireReplaceable(pathOf(folder_, number));
            }
        }
    }

    void add(const QImage& frame) override {
        const std::size_t mostUnderWay = std::clamp(std::thread::hardware_concurrency() / 2, 1U, 4U);
        awaitAllBut(mostUnderWay - 1);
        writing_.push_back(std::async(std::launch::async, [this, frame, number = next_++] { write(frame, number); }));
    }

    QStringList finish() override {
        awaitAllBut(0);
        checkStop_();
        QStringList notes;
        namingOutput([&] {
            notes = clearTheWay();
            for (std::int64_t number = order_.firstFrame; number < next_; ++number) {
                changes_.move(pathOf(scratch_, number), pathOf(folder_, number));
            }
        });
        changes_.keep();
        return notes;
    }

    [[nodiscard]] fs::path scratch() const override { return scratch_; }

private:
    static void requireReplaceable(const fs::path& path) {
        if (std::error_code ignored; fs::is_directory(path, ignored)) {
            throw Failure({path.string()}, messages::kCannotWrite(messages::kNotAPlainFile()));
        }
        if (access(path.c_str(), W_OK) != 0 && errno != ENOENT) {
            throw Failure({path.string()}, messages::kCannotWrite(std::generic_category().message(errno)));
        }
    }

    [[nodiscard]] bool isOurs(std::int64_t number) const {
        return number >= order_.firstFrame && number - order_.firstFrame < order_.times.count();
    }

    [[nodiscard]] fs::path pathOf(const fs::path& folder, std::int64_t number) const {
        return folder / pattern_.nameOf(number).toStdString();
    }

    void namingOutput(FunctionRef<void()> work) const {
        try {
            work();
        } catch (const fs::filesystem_error& error) {
            const std::error_code cause = error.code() == std::errc::file_exists
                                              ? std::make_error_code(std::errc::not_a_directory)
                                              : error.code();
            throw Failure({order_.output.toStdString()}, messages::kCannotWrite(cause.message()));
        }
    }

    /// On a thread of its own.
    void write(const QImage& frame, std::int64_t number) const {
        QBuffer png;
        if (!frame.save(&png, "PNG", kPngQuality)) {
            throw std::bad_alloc();
        }
        try {
            replaceFile(pathOf(scratch_, number),
                        {png.data().constData(), static_cast<std::size_t>(png.data().size())});
        } catch (const Failure& failure) {
            throw Failure({pathOf(folder_, number).string()}, failure.diagnostic().message);
        }
    }

    void awaitAllBut(std::size_t count) {
        for (; writing_.size() > count; writing_.pop_front()) {
            writing_.front().get();
        }
    }

    /// The frames that are replaced go into the scratch folder, from which they can still be put back.
    QStringList clearTheWay() {
        const fs::path replaced = changes_.makeNewFolder(scratch_ / "replaced");
        fs::path aside;
        int others = 0;
        for (const std::int64_t number : pattern_.numbersOnDisk()) {
            if (isOurs(number)) {
                requireReplaceable(pathOf(folder_, number));
                changes_.move(pathOf(folder_, number), pathOf(replaced, number));
            } else if (!order_.keepsOtherFrames) {
                aside = others++ == 0 ? changes_.makeNewFolder(folder_ / "old-frames") : aside;
                changes_.move(pathOf(folder_, number), pathOf(aside, number));
            }
        }
        if (others == 0) {
            return {};
        }
        return {tr("Frames of an earlier film that this one does not replace (%1) were moved to %2.")
                    .arg(QString::number(others), QString::fromStdString(aside.string()))};
    }

    FilmOrder order_;
    FramePattern pattern_;
    fs::path folder_;
    StopCheck checkStop_;
    FolderChanges changes_;
    fs::path scratch_;
    std::int64_t next_;
    /// Last, so that the writing has ended before its folder goes.
    std::deque<std::future<void>> writing_;
};

} // namespace

std::unique_ptr<FrameWriter> makeSequenceWriter(const FilmOrder& order, StopCheck checkStop) {
    std::optional<FramePattern> pattern = FramePattern::in(order.output);
    if (!pattern) {
        throw std::invalid_argument("The name has no place for a frame's number.");
    }
    return std::make_unique<SequenceWriter>(order, std::move(*pattern), std::move(checkStop));
}

} // namespace troupe
