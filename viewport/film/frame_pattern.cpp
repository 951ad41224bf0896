#include "viewport/film/frame_pattern.h"

#include <QRegularExpression>

#include <algorithm>
#include <filesystem>

namespace troupe {

std::optional<FramePattern> FramePattern::in(const QString& path) {
    static const QRegularExpression kNumber(R"((#++)(?!\d)|%0(\d{1,2})d|%d(?!\p{L}))");
    const qsizetype nameStart = path.lastIndexOf('/') + 1;
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : kNumber.globalMatch(path, nameStart)) {
        last = match;
    }
    if (!last.hasMatch()) {
        return std::nullopt;
    }
    FramePattern pattern;
    pattern.folder_ = path.left(nameStart);
    pattern.before_ = path.mid(nameStart, last.capturedStart() - nameStart);
    pattern.digits_ = std::max<qsizetype>(last.capturedLength(1), last.captured(2).toInt());
    pattern.after_ = path.mid(last.capturedEnd());
    return pattern;
}

QString FramePattern::nameOf(std::int64_t number) const {
    return before_ + QString::number(number).rightJustified(digits_, '0') + after_;
}

std::optional<std::int64_t> FramePattern::numberOf(const QString& name) const {
    const std::int64_t number = name.mid(before_.size(), name.size() - before_.size() - after_.size()).toLongLong();
    return number >= 0 && nameOf(number) == name ? std::optional(number) : std::nullopt;
}

std::vector<std::int64_t> FramePattern::numbersOnDisk() const {
    std::vector<std::int64_t> numbers;
    std::error_code noFolderNoFrames;
    for (const auto& entry : std::filesystem::directory_iterator((folder_ + ".").toStdString(), noFolderNoFrames)) {
        if (const auto number = numberOf(QString::fromStdString(entry.path().filename().string()))) {
            numbers.push_back(*number);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

} // namespace troupe
