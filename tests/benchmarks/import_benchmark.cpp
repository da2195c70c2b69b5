// Whole imports, from the file to the committed library, each in a process of its own so that its peak memory shows.
// Usage: import_benchmark [csv|xlsx|yaml|json]… With a FILE and a LIBRARY instead, it is that process.

#include "core/cards/fields/cells.h"
#include "database/formats/sets/set_export.h"
#include "database/importing/import_plan.h"
#include "tests/support/scratch_library.h"
#include "tests/support/tabletop_mod.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRandomGenerator>

#include <cstdio>
#include <ctime>
#include <numeric>

namespace {

using namespace orbat;
using test::must;

/// Empty where the system has no /proc.
QByteArray peakMemory() {
    QFile status("/proc/self/status");
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    return text.contains("VmHWM:") ? text.mid(text.indexOf("VmHWM:") + 6).split('\n').first().trimmed() : QByteArray();
}

double processorSeconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void importOnce(const QString& file, const QString& libraryPath) {
    QElapsedTimer clock;
    clock.start();
    const Library library = must(Library::open(libraryPath));
    Progress progress;
    const ImportPlan plan = must(planImport(library, *must(library.cards().load()), {file}, progress));
    const double planned = processorSeconds();
    must(applyImport(library, plan, progress));
    std::printf(
        "%-12s %6.1f MB %7d added %7zu unchanged %5zu pictures  %5.2f s CPU (%.2f to preview)  %5.2f s elapsed  peak %s\n",
        qPrintable(QFileInfo(file).fileName()), static_cast<double>(QFileInfo(file).size()) / 1e6, plan.added,
        plan.unchanged.size(), plan.pictures.size(), processorSeconds(), planned,
        static_cast<double>(clock.elapsed()) / 1e3, peakMemory().constData());
}

/// The starter cards over and over, each with a name of its own and a custom field.
QString writeCards(const test::ScratchLibrary& scratch, int count, const QString& extension) {
    const CataloguePtr starter = scratch.catalogue();
    std::vector<Card> cards;
    for (int number = 0; number < count; ++number) {
        Card& card = cards.emplace_back(starter->at(static_cast<std::size_t>(number) % starter->size()));
        card.set = "large";
        card.id += '-' + std::to_string(number);
        card.name += ' ' + std::to_string(number);
        setCustomValue(card, "Rarity", "common");
    }
    QString path = scratch.path(QString::number(count) + u'.' + extension);
    Progress progress;
    must(writeSetFile(path, Catalogue({{"large", "Large"}}, std::move(cards)), {"large"}, progress));
    return path;
}

/// Full sheets of 10 × 7, with grain so that they compress no better than scanned cards.
QString writeSave(const test::ScratchFolder& scratch, int count) {
    constexpr int slotsOnSheet = 70;
    QRandomGenerator random(1);
    QImage grain(1024, 1024, QImage::Format_RGB32);
    QJsonArray piles;
    for (int key = 1; count > 0; ++key, count -= slotsOnSheet) {
        const test::Sheet sheet{QStringLiteral("https://sheets.invalid/%1.jpg").arg(key), key, 10, 7};
        random.fillRange(reinterpret_cast<quint32*>(grain.bits()), grain.sizeInBytes() / 4);
        QBuffer jpeg;
        grain.convertToFormat(QImage::Format_RGB888)
            .scaled(4096, 4096, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .save(&jpeg, "jpg", 85);
        sheet.cacheIn(scratch.path(""), jpeg.data());
        std::vector<int> cards(static_cast<std::size_t>(std::min(count, slotsOnSheet)));
        std::iota(cards.begin(), cards.end(), 0);
        piles.append(sheet.pile({}, cards));
    }
    return scratch.write("save.json", test::tabletopSave("Large", piles));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (arguments.size() == 2 && QFileInfo(arguments[0]).isFile()) {
        importOnce(arguments[0], arguments[1]);
        return 0;
    }
    for (const QString& extension : arguments.isEmpty() ? QStringList{"csv", "xlsx", "yaml", "json"} : arguments) {
        const bool save = extension == u"json";
        for (const int count : save ? QList{100, 1'000} : QList{10'000, 100'000}) {
            const test::ScratchLibrary scratch;
            const QStringList job{save ? writeSave(scratch, count) : writeCards(scratch, count, extension),
                                  scratch.libraryPath()};
            for (int run = extension == u"csv" ? 2 : 1; run > 0; --run) { // The second finds nothing to change.
                if (QProcess::execute(QCoreApplication::applicationFilePath(), job) != 0)
                    return 1;
            }
        }
    }
    return 0;
}
