// What a designer waits for: the preview of a workbook of 300 cards with pictures, and the repaint after one step of
// a drag in the theme editor. Run it with QT_QPA_PLATFORM=offscreen.

#include "app/desktop/importing/import_dialog.h"
#include "app/desktop/jobs/job.h"
#include "app/desktop/look/box_canvas.h"
#include "app/desktop/look/theme_editor.h"
#include "tests/support/window.h"
#include "tests/support/workbook.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QElapsedTimer>
#include <QPushButton>
#include <QRandomGenerator>

#include <cstdio>

namespace {

using namespace orbat;

/// Each picture is 1,600 × 1,200, with grain so that it compresses no better than a photograph.
QString writeWorkbook(const test::ScratchFolder& folder, int cards) {
    QImage grain(400, 300, QImage::Format_RGB32);
    QRandomGenerator(1).fillRange(reinterpret_cast<quint32*>(grain.bits()), grain.sizeInBytes() / 4);
    QBuffer jpeg;
    grain.convertToFormat(QImage::Format_RGB888)
        .scaled(1600, 1200, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .save(&jpeg, "jpg", 80);

    QDir(folder.path("")).mkdir("art");
    QString rows;
    for (int number = 10; number < cards + 5; ++number) {
        rows +=
            QStringLiteral(
                "T-%1|Company %1|Finland|Inf|1|2|Level 1|Hidden|-|Suppress P2|2x Dmg P1|When this is destroyed, draw a card.|final|1\n")
                .arg(number);
        const QByteArray comment =
            QByteArray("\xFF\xFE\0\x06", 4) + QByteArray::number(1000 + number); // So that no two are the same.
        folder.write(QStringLiteral("art/company_%1_final.jpg").arg(number),
                     QByteArray(jpeg.data()).insert(2, comment));
    }
    std::printf("%d cards, with pictures of %lld kB\n", cards, jpeg.size() / 1000);
    return folder.write("Talvi.xlsx", test::talviWorkbook(rows));
}

void waitFor(const std::function<bool()>& done) {
    while (!done())
        QTest::qWait(1);
}

void measureDrag(ThemeEditor& editor, BoxContent content, bool resizes) {
    constexpr int steps = 100;
    auto* canvas = editor.findChild<BoxCanvas*>();
    const FaceBoxes& boxes = editor.draft().theme().frame(Kind::Unit).boxes;
    editor.draft().select(Kind::Unit, static_cast<int>(findBox(boxes, content) - boxes.data()));
    const QRectF place = canvas->placeOf(editor.draft().boxIndex());
    const QPoint from = (resizes ? place.bottomRight() : place.center()).toPoint();
    QTest::mousePress(canvas, Qt::LeftButton, {}, from);
    std::vector<double> milliseconds;
    for (int step = 0; step < steps; ++step) {
        QElapsedTimer clock;
        clock.start();
        QTest::mouseMove(canvas, from - QPoint(5, 5) * (1 + step % 12), 0);
        QCoreApplication::processEvents();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, from);
    editor.draft().history().undo();
    std::ranges::sort(milliseconds);
    std::printf("%s the %s: median %.1f ms, 95th percentile %.1f ms\n", resizes ? "resizing" : "moving",
                spell(content).data(), milliseconds[steps / 2], milliseconds[steps * 95 / 100]);
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const test::Window window;
    const QString file = writeWorkbook(window, 300);

    QElapsedTimer clock;
    clock.start();
    window.go(request::OpenFiles{{file}});
    const QPointer<ImportDialog> dialog = window.find<ImportDialog>();
    waitFor([&] { return dialog->findChild<QPushButton*>("import")->isEnabled(); });
    QCoreApplication::processEvents();
    std::printf("preview: %.2f s\n", static_cast<double>(clock.elapsed()) / 1e3);
    dialog->accept();
    waitFor([&] { return !dialog || !dialog->isVisible(); });

    window.find<QAction>("setLook")->trigger();
    ThemeEditor& editor = *window.find<ThemeEditor>();
    QTest::qWait(500);
    measureDrag(editor, BoxContent::Name, false);
    measureDrag(editor, BoxContent::Art, true);
    measureDrag(editor, BoxContent::Text, true);
    return 0;
}
