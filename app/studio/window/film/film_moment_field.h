#pragma once

#include "viewport/film/frame_times.h"

#include <QWidget>

class QLineEdit;
class QSpinBox;

namespace troupe {

class Playback;

/// One end of a film's range, as a time and as a frame of the take, with a button that takes the playhead's.
class FilmMomentField : public QWidget {
    Q_OBJECT

public:
    enum class End : std::uint8_t { From, To };

    FilmMomentField(const Playback& playback, End end);

    /// Within the take. Nothing if what is typed is no time.
    [[nodiscard]] std::optional<double> time() const;
    /// Nothing while it keeps to its own end of the take, however long that is.
    [[nodiscard]] std::optional<double> chosen() const { return chosen_; }
    void choose(std::optional<double> seconds);
    void setRate(FrameRate rate);
    /// Of the take, with what is still being simulated.
    void setLength(double seconds);

signals:
    void changed();

private:
    void readTyped();
    void showTime();
    void showFrame();

    const Playback& playback_;
    End end_;
    FrameRate rate_;
    double length_ = 0;
    std::optional<double> chosen_;
    bool readable_ = true;
    QLineEdit* time_;
    QSpinBox* frame_;
};

} // namespace troupe
