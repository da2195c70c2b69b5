#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "tests/support/cli.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonObject>

namespace orbat::test {

/// Games that version 1 played to their end, each with what its `replay --json` printed. They cover all three games,
/// both rule sets, every format option, and the random and standard bots. Their model-written set “Drill” has every
/// trait, operation and trigger, with Victory or Valhalla and combat HQs in many of the battles.
class FinishedGamesTest : public QObject {
    Q_OBJECT

    ZipReader m_games = must(ZipReader::open(
        must(readFile(ORBAT_SOURCE_DIR "/tests/compatibility/format-1/finished-games.zip", limits::documentBytes)),
        "finished-games.zip"));

    /// `now` without the keys that have been added since.
    static QJsonValue keysOf(const QJsonValue& released, const QJsonValue& now) {
        if (released.isObject() && now.isObject()) {
            QJsonObject kept;
            for (const QString& key : released.toObject().keys())
                kept.insert(key, keysOf(released[key], now[key]));
            return kept;
        }
        if (!released.isArray() || !now.isArray())
            return now;
        QJsonArray kept;
        for (const QJsonValue item : now.toArray())
            kept.append(keysOf(released[kept.size()], item));
        return kept;
    }

private Q_SLOTS:
    void eachEndsAsItDid_data() {
        QTest::addColumn<QJsonObject>("end");
        const QJsonObject ends =
            QJsonDocument::fromJson(must(m_games.read("ends.json", limits::documentBytes))).object();
        QCOMPARE(ends.size(), 225);
        for (const QString& name : ends.keys())
            QTest::newRow(qPrintable(name)) << ends[name].toObject();
    }

    void eachEndsAsItDid() {
        QFETCH(QJsonObject, end);
        const QString name = QTest::currentDataTag() + QString(".orbatgame");
        const Cli cli;
        const CliRun run =
            cli.run({"replay", cli.write(name, must(m_games.read(name, limits::documentBytes))), "--json"});
        QVERIFY2(run.exit == 0, qPrintable(run.err));
        QCOMPARE(keysOf(end, run.json()).toObject(), end);
    }
};

ORBAT_TEST(FinishedGamesTest)

} // namespace orbat::test

#include "finished_games_test.moc"
