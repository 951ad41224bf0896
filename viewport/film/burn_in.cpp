#include "viewport/film/burn_in.h"

#include "viewport/still.h"

#include <QDateTime>
#include <QPainter>

#include <array>

namespace troupe {
namespace {

constexpr std::array<std::pair<const char*, bool BurnIn::*>, 4> kBurnInWords{{{"camera", &BurnIn::camera},
                                                                              {"frame", &BurnIn::frame},
                                                                              {"timecode", &BurnIn::timeCode},
                                                                              {"clock", &BurnIn::clock}}};
constexpr double kMargin = 12;
constexpr double kPadding = 9;
constexpr double kChipHeight = 28;

QString hoursMinutesSeconds(std::int64_t seconds) {
    return QString::asprintf("%02d:%02d:%02d", static_cast<int>(seconds / 3600), static_cast<int>(seconds / 60 % 60),
                             static_cast<int>(seconds % 60));
}

double chipWidth(const QPainter& painter, const QString& words) {
    return words.isEmpty() ? 0 : QFontMetricsF(painter.font()).horizontalAdvance(words) + 2 * kPadding;
}

void paintChip(QPainter& painter, const QString& words, double left) {
    if (words.isEmpty()) {
        return;
    }
    const QRectF chip(left, kMargin, chipWidth(painter, words), kChipHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(22, 24, 30, 212));
    painter.drawRoundedRect(chip, 6, 6);
    painter.setPen(QColor(244, 246, 250));
    painter.drawText(chip, Qt::AlignCenter, words);
}

} // namespace

std::optional<BurnIn> readBurnIn(const QString& list) {
    BurnIn chosen;
    for (const QString& word : list.split(',', Qt::SkipEmptyParts)) {
        const auto known =
            std::ranges::find_if(kBurnInWords, [&](const auto& row) { return word.trimmed() == row.first; });
        if (known == kBurnInWords.end()) {
            return std::nullopt;
        }
        chosen.*known->second = true;
    }
    return chosen;
}

QString writtenBurnIn(BurnIn burnIn) {
    QStringList words;
    for (const auto& [word, flag] : kBurnInWords) {
        if (burnIn.*flag) {
            words.append(word);
        }
    }
    return words.join(',');
}

QString timeCodeOf(double seconds, FrameRate rate) {
    const std::int64_t frame = rate.frameAt(seconds);
    // Only the rates of television are counted as if they were whole. Any other keeps to the true seconds.
    const bool television = rate.seconds == 1001 && rate.frames % 1000 == 0;
    const FrameRate counted = television ? FrameRate{rate.frames / 1000, 1} : rate;
    const std::int64_t second = frame * counted.seconds / counted.frames;
    const std::int64_t firstOfSecond = (second * counted.frames + counted.seconds - 1) / counted.seconds;
    return hoursMinutesSeconds(second) + QString::asprintf(":%02d", static_cast<int>(frame - firstOfSecond));
}

QString sceneClockOf(double seconds, const std::string& startsAt) {
    const std::int64_t whole = FrameRate{1, 1}.frameAt(seconds);
    const QTime start = QTime::fromString(QString::fromStdString(startsAt).section('T', 1), Qt::ISODate);
    constexpr std::int64_t kDay = std::int64_t{24} * 3600;
    return hoursMinutesSeconds(start.isValid() ? (start.msecsSinceStartOfDay() / 1000 + whole) % kDay : whole);
}

void burnIn(QImage& image, const QStringList& left, const QStringList& right) {
    if (left.isEmpty() && right.isEmpty()) {
        return;
    }
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    // Digits of one width keep still from frame to frame.
    QFont font(QStringLiteral("JetBrains Mono"));
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(15);
    font.setWeight(QFont::Medium);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);

    constexpr double kLeftRoom = 220;
    const QString gap = QStringLiteral(" · ");
    const double rightWidth = chipWidth(painter, right.join(gap));
    const double needed = rightWidth + (left.isEmpty() ? 0 : kLeftRoom) + 3 * kMargin;
    const double scale = std::min(wordEnlargement({image.width(), image.height()}), image.width() / needed);
    const double width = image.width() / scale;
    painter.scale(scale, scale);
    paintChip(painter, right.join(gap), width - kMargin - rightWidth);
    paintChip(painter,
              QFontMetricsF(font).elidedText(left.join(gap), Qt::ElideMiddle,
                                             width - rightWidth - 3 * kMargin - 2 * kPadding),
              kMargin);
}

} // namespace troupe
