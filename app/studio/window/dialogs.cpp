#include "app/studio/window/dialogs.h"

#include "editors/common/wording.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>

#include <thread>

namespace troupe {
namespace {

constexpr int kProgressSteps = 100;

/// It owns the thread, so closing the window stops the work and waits for it.
class BackgroundJob final : public QProgressDialog {
public:
    BackgroundJob(QWidget* parent, const QString& label) : QProgressDialog(parent) {
        setLabelText(label);
        setRange(0, kProgressSteps);
        setMinimumDuration(400);
        setAutoReset(false);
        setValue(0);
        connect(this, &QProgressDialog::canceled, this, [this] { thread_.request_stop(); });
    }

    void start(std::function<void(const ProgressSink&)> work, std::function<void(const QString&)> done) {
        thread_ = std::jthread([this, work = std::move(work), done = std::move(done)](const std::stop_token& stop) {
            QString problem;
            try {
                work([&, shown = 0](double share) mutable {
                    shown = showProgress(share, shown);
                    return !stop.stop_requested();
                });
            } catch (const std::exception& thrown) {
                problem = worded(thrown);
            }
            QMetaObject::invokeMethod(this, [this, done, problem] { finish(done, problem); });
        });
    }

private:
    /// On the worker's thread. Returns the step that is now on show.
    int showProgress(double share, int shown) {
        const auto step = static_cast<int>(share * kProgressSteps);
        if (step != shown) {
            QMetaObject::invokeMethod(this, [this, step] { setValue(step); });
        }
        return step;
    }

    void finish(const std::function<void(const QString&)>& done, const QString& problem) {
        reset();
        if (!thread_.get_stop_token().stop_requested()) {
            done(problem);
        }
        deleteLater();
    }

    std::jthread thread_;
};

bool mayReplace(QWidget* parent, const QString& path) {
    const QString text = QCoreApplication::translate("troupe::Dialogs", "%1 already exists. Replace it?");
    QMessageBox question(QMessageBox::Question, "Troupe", text.arg(QFileInfo(path).fileName()),
                         QMessageBox::Yes | QMessageBox::No, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::No);
    return question.exec() == QMessageBox::Yes;
}

QString endingIn(const QString& filter) {
    return filter.section("*.", 1).section(')', 0, 0);
}

} // namespace

QString wordedFew(const Diagnostics& diagnostics) {
    constexpr int kMostLines = 4;
    constexpr qsizetype kLongestLine = 400;
    QStringList lines;
    for (Diagnostic diagnostic : diagnostics) {
        diagnostic.location.file = QFileInfo(toQt(diagnostic.location.file)).fileName().toStdString();
        if (lines.size() == kMostLines) {
            lines << QCoreApplication::translate("troupe::Dialogs", "and %n more", nullptr,
                                                 static_cast<int>(diagnostics.size()) - kMostLines);
            break;
        }
        const QString line = worded(diagnostic);
        lines << (line.size() > kLongestLine ? line.left(kLongestLine) + "…" : line);
    }
    return lines.join('\n');
}

void showError(QWidget* parent, const QString& heading, const QString& details) {
    QMessageBox box(QMessageBox::Warning, "Troupe", heading + "\n\n" + details, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString asPartOfFileName(const std::string& name) {
    constexpr int kLongest = 40;
    return toQt(name).replace(QRegularExpression(R"([^\p{L}\p{N}]+)"), " ").trimmed().replace(' ', '-').left(kLongest);
}

QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QStringList& filters) {
    QFileDialog dialog(parent, title, QFileInfo(suggestion).absolutePath());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(endingIn(filters.front()));
    dialog.selectFile(QFileInfo(suggestion).fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(endingIn(filter)); });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    // Qt adds the ending only to a name without a dot, and so not to "street v1.2".
    QString path = dialog.selectedFiles().value(0);
    if (std::ranges::any_of(
            filters, [&](const QString& each) { return path.endsWith("." + endingIn(each), Qt::CaseInsensitive); })) {
        return path;
    }
    path += "." + dialog.defaultSuffix();
    return !QFileInfo::exists(path) || mayReplace(parent, path) ? path : QString();
}

void runInBackground(QWidget* parent, const QString& label, std::function<void(const ProgressSink&)> work,
                     std::function<void(const QString& problem)> done) {
    (new BackgroundJob(parent, label))->start(std::move(work), std::move(done));
}

} // namespace troupe
