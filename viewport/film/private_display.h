#pragma once

#include <QTemporaryFile>

namespace troupe {

/// Qt has no OpenGL without a display. On a machine that has none, this runs an Xvfb for as long as it lives, if that
/// is installed, and names it in the environment. Make it before the application.
class PrivateDisplay {
public:
    PrivateDisplay();
    PrivateDisplay(const PrivateDisplay&) = delete;
    PrivateDisplay& operator=(const PrivateDisplay&) = delete;
    ~PrivateDisplay();

private:
    bool writeAuthority();
    /// Returns the display's number, or nothing.
    QByteArray start(const QByteArray& program);

    QTemporaryFile authority_;
    pid_t server_ = -1;
};

} // namespace troupe
