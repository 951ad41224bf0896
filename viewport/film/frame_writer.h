#pragma once

#include <QImage>
#include <QStringList>

#include <filesystem>
#include <functional>
#include <stdexcept>

namespace troupe {

/// Its reason is already in the reader's language.
class FilmFailure : public std::runtime_error {
public:
    explicit FilmFailure(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

/// Thrown when the user has asked to stop, so that what is unfinished is removed on the way out.
class FilmStopped : public std::exception {};

/// Asked often. It throws `FilmStopped` to stop the film.
using StopCheck = std::function<void()>;

/// Encodes frames while the next are drawn. Nothing that was there before changes until `finish`, and one that is
/// destroyed sooner leaves nothing behind. Its members throw `FilmFailure` or `Failure`.
class FrameWriter {
public:
    virtual ~FrameWriter() = default;

    /// Waits while it is behind, so that frames do not pile up.
    virtual void add(const QImage& frame) = 0;
    /// Returns what the user should know of the result.
    virtual QStringList finish() = 0;
    /// The file or folder that holds the unfinished work.
    [[nodiscard]] virtual std::filesystem::path scratch() const = 0;
};

} // namespace troupe
