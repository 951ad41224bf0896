#include "app/studio/window/help/manual_page.h"

#include "editors/common/theme.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTextTable>

namespace troupe {
namespace {

QString fileOf(const QUrl& page) {
    return ':' + page.path();
}

/// A translation lies beside its page, as `office.de.md` does beside `office.md`.
QString textOf(const QUrl& page) {
    const QString translated = fileOf(page).replace(".md", "." + QLocale().name().left(2) + ".md");
    QFile file(QFile::exists(translated) ? translated : fileOf(page));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QTextCharFormat restyled(QTextCharFormat format, const QUrl& page) {
    if (format.isImageFormat()) {
        format.setProperty(QTextFormat::ImageName, page.resolved(format.toImageFormat().name()).toString());
    }
    if (format.fontFixedPitch()) {
        format.setFontFamilies({theme::codeFont().family()});
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, 13);
    }
    if (format.isAnchor()) {
        const QUrl target = page.resolved(format.anchorHref());
        format.setAnchorHref(target.toString());
        if (isInManual(target) && !QFileInfo(fileOf(target)).isFile()) {
            format.setAnchor(false);
            format.clearProperty(QTextFormat::AnchorHref);
            format.clearForeground();
        }
    }
    return format;
}

void restyle(const QTextBlock& block, const QUrl& page) {
    QTextCursor cursor(block);
    QTextBlockFormat spacing = block.blockFormat();
    const bool isCode = spacing.hasProperty(QTextFormat::BlockCodeLanguage);
    if (isCode) {
        spacing.setBackground(theme::colours().panel);
    }
    if (cursor.currentTable() == nullptr) {
        spacing.setTopMargin(spacing.headingLevel() > 1 ? 18 : isCode ? 0 : 6);
        spacing.setBottomMargin(isCode ? 0 : 6);
        spacing.setNonBreakableLines(false);
        cursor.setBlockFormat(spacing);
    }
    for (QTextLayout::FormatRange part : block.textFormats()) {
        cursor.setPosition(block.position() + part.start);
        cursor.setPosition(block.position() + part.start + part.length, QTextCursor::KeepAnchor);
        part.format.setFontFixedPitch(isCode || part.format.fontFixedPitch());
        cursor.setCharFormat(restyled(part.format, page));
    }
}

void restyle(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(theme::colours().line);
    format.setBorder(1);
    format.setCellPadding(5);
    format.setTopMargin(6);
    table.setFormat(format);
}

} // namespace

QUrl manualPage(const QString& path) {
    return {"qrc:/manual/" + path};
}

QUrl manualContents() {
    return manualPage("README.md#manual");
}

bool isInManual(const QUrl& link) {
    return link.scheme() == "qrc";
}

void setManualPage(QTextDocument& document, const QUrl& page) {
    const QString text = textOf(page);
    document.setUndoRedoEnabled(false);
    document.setMarkdown(page.path().endsWith(".md") ? text : "````\n" + text + "\n````");
    // As one edit, or the page would be laid out again after each change.
    QTextCursor edit(&document);
    edit.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        restyle(block, page);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            restyle(*table);
        }
    }
    edit.endEditBlock();
}

void fitManualPictures(QTextDocument& document, int width, double pixelRatio) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange& part : block.textFormats()) {
            const QUrl name(part.format.toImageFormat().name());
            if (QImage picture = name.isEmpty() ? QImage() : QImage(fileOf(name)); !picture.isNull()) {
                picture = picture.scaledToWidth(qRound(std::min(width, picture.width()) * pixelRatio),
                                                Qt::SmoothTransformation);
                picture.setDevicePixelRatio(pixelRatio);
                document.addResource(QTextDocument::ImageResource, name, picture);
            }
        }
    }
    document.markContentsDirty(0, document.characterCount());
}

QTextBlock headingNamed(const QTextDocument& document, const QString& fragment) {
    const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(punctuation).replace(' ', '-') == fragment) {
            return block;
        }
    }
    return {};
}

} // namespace troupe
