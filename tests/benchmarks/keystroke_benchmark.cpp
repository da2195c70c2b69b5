// From a key press in the builder to its repainted results, in the real window, on a generated library.
// Usage: keystroke_benchmark [CARDS]. Exits 1 if the 99th percentile of the window's own time is above 16 ms.

#include "app/desktop/search/search_box.h"
#include "tests/support/builder_driver.h"
#include "tests/support/generated_cards.h"
#include "tests/support/thread_time.h"

#include <QElapsedTimer>
#include <QTableView>

#include <algorithm>
#include <array>
#include <cstdio>

namespace {

using namespace orbat;

constexpr double frameMs = 16;
constexpr std::array msBetweenKeys{30, 30, 60, 120}; // So that keys also meet what the window puts off.

class Stopwatch : public QObject {
public:
    explicit Stopwatch(QAbstractItemView& view) {
        view.viewport()->installEventFilter(this);
        connect(view.model(), &QAbstractItemModel::modelReset, this, [this] { m_unpainted = true; });
    }

    void time(QWidget* target, char key) { time(target, QTest::asciiToKey(key), QString(QChar(key))); }

    void time(QWidget* target, Qt::Key key, const QString& text = {}) {
        QTest::qWait(msBetweenKeys[m_own.size() % msBetweenKeys.size()]);
        QElapsedTimer wall;
        wall.start();
        const double start = test::threadMs();
        QTest::sendKeyEvent(QTest::Click, target, key, text, Qt::NoModifier);
        do {
            QApplication::processEvents();
        } while (m_unpainted);
        m_own.push_back(test::threadMs() - start);
        m_wall.push_back(static_cast<double>(wall.nsecsElapsed()) / 1e6);
    }

    /// Returns the 99th percentile of the window's own time.
    double report(const char* title) {
        std::ranges::sort(m_own);
        std::ranges::sort(m_wall);
        const std::size_t median = m_own.size() / 2;
        const std::size_t high = (m_own.size() * 99 + 99) / 100 - 1;
        std::printf("%-18s %5zu %8.1f %8.1f %8.1f %10.1f %8.1f\n", title, m_own.size(), m_own[median], m_own[high],
                    m_own.back(), m_wall[median], m_wall[high]);
        return m_own[high];
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        m_unpainted = m_unpainted && event->type() != QEvent::Paint;
        return false;
    }

private:
    bool m_unpainted = false;
    std::vector<double> m_own;
    std::vector<double> m_wall;
};

/// Types each query, takes three letters back, and clears the box.
double timeSearches(const char* title, SearchBox* box, QAbstractItemView& view) {
    Stopwatch watch(view);
    for (const std::string_view query :
         {"e", "panzer", "rifle division", "a or e or i", "-x -y -z", "\"heavy t\"",
          "faction:axis type:tank armor>=3 -trait:unreliable", "text:enemy units", "(kind:hq or kind:doctrine) cost<2",
          "set:set-7 range:close", "-in:deck piercing>1", "guard 12"}) {
        for (const char key : query)
            watch.time(box, key);
        for (int back = 0; back < 3 && box->text().size() > 1; ++back)
            watch.time(box, Qt::Key_Backspace);
        if (QWidget* completions = QApplication::activePopupWidget())
            completions->hide();
        watch.time(box, Qt::Key_Escape);
    }
    return watch.report(title);
}

void timeEdits(QAbstractItemView& view) {
    Stopwatch watch(view);
    for (int card = 0; card < 25; ++card) {
        view.setCurrentIndex(view.model()->index(card, 0));
        watch.time(&view, '+');
    }
    watch.report("adding a card");
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const int cards = QApplication::arguments().value(1, "100000").toInt();

    const test::BuilderDriver builder;
    LibrarySession& session = builder.window.session();
    test::must(session.library().cards().apply(test::generatedCards(*session.catalogue(), cards), CardOrigin::Import));
    session.refresh();
    builder.showTab("Collection");
    QTest::qWait(1500);

    std::printf("%zu cards, in ms        keys   median      99%%     most  wall: median      99%%\n",
                session.catalogue()->size());
    double worst = timeSearches("gallery", builder.searchBox(), *builder.gallery());
    timeEdits(*builder.gallery());
    auto* table = builder.window.find<QTableView>("collectionTable");
    builder.click("collectionAsTable");
    table->sortByColumn(3, Qt::DescendingOrder);
    worst = std::max(worst, timeSearches("table, sorted", builder.searchBox(), *table));
    return worst <= frameMs ? 0 : 1;
}
