#include "viewport/film/private_display.h"

#include "viewport/film/child_process.h"

#include <QDataStream>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>

namespace troupe {

PrivateDisplay::PrivateDisplay() {
    if (!std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                             qEnvironmentVariableIsEmpty)) {
        return;
    }
    const QString program = QStandardPaths::findExecutable("Xvfb");
    if (program.isEmpty() || !writeAuthority()) {
        return;
    }
    if (const QByteArray number = start(QFile::encodeName(program)); !number.isEmpty()) {
        qputenv("DISPLAY", ":" + number);
        qputenv("XAUTHORITY", QFile::encodeName(authority_.fileName()));
    }
}

PrivateDisplay::~PrivateDisplay() {
    if (server_ > 0) {
        kill(server_, SIGTERM);
        waitpid(server_, nullptr, 0);
    }
}

/// One random key, good for any host and display, so that the machine's other users cannot connect.
bool PrivateDisplay::writeAuthority() {
    if (!authority_.open()) {
        return false;
    }
    std::array<quint32, 4> key{};
    QRandomGenerator::system()->fillRange(key.data(), key.size());
    QDataStream file(&authority_);
    constexpr quint16 kAnyFamily = 0xffff;
    file << kAnyFamily;
    for (const QByteArray& field : {QByteArray(), QByteArray(), QByteArray("MIT-MAGIC-COOKIE-1"),
                                    QByteArray(reinterpret_cast<const char*>(key.data()), sizeof key)}) {
        file << static_cast<quint16>(field.size());
        file.writeRawData(field.constData(), static_cast<int>(field.size()));
    }
    return authority_.flush();
}

// QProcess needs the application, which needs the display.
QByteArray PrivateDisplay::start(const QByteArray& program) {
    const QByteArray authority = QFile::encodeName(authority_.fileName());
    Descriptor ours;
    {
        const Descriptor theirs = openChannel(ours);
        server_ = fork();
        if (server_ == 0) {
            tieToParent(SIGTERM);
            dup2(theirs.number(), STDOUT_FILENO);
            dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
            execl(program.constData(), "Xvfb", "-displayfd", "1", "-auth", authority.constData(), "-screen", "0",
                  "64x64x24", "-nolisten", "tcp", "-noreset", nullptr);
            _exit(1);
        }
    }
    constexpr int kPatienceMilliseconds = 60'000;
    QByteArray number;
    pollfd answer{ours.number(), POLLIN, 0};
    for (char digit = 0; poll(&answer, 1, kPatienceMilliseconds) > 0 && read(ours.number(), &digit, 1) == 1;) {
        if (digit == '\n') {
            return number;
        }
        number += digit;
    }
    return {};
}

} // namespace troupe
