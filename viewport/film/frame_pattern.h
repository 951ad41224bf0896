#pragma once

#include <QString>

#include <optional>

namespace troupe {

/// The names of numbered pictures, such as `frames/shot-####.png`.
class FramePattern {
public:
    /// The number goes where the file's own name last has `#`s, `%d` or the like of `%04d`. Nothing if it has none:
    /// those of "take #3.png" and "100%done.png" do not count.
    static std::optional<FramePattern> in(const QString& path);

    /// Without the folder.
    [[nodiscard]] QString nameOf(std::int64_t number) const;
    /// Nothing unless `nameOf` gives that name for some number.
    [[nodiscard]] std::optional<std::int64_t> numberOf(const QString& name) const;
    /// Those of the frames that the folder holds, in order.
    [[nodiscard]] std::vector<std::int64_t> numbersOnDisk() const;
    /// As it was typed, with its last slash. Empty for the current one.
    [[nodiscard]] const QString& folder() const { return folder_; }

private:
    QString folder_;
    QString before_;
    qsizetype digits_ = 1;
    QString after_;
};

} // namespace troupe
