#include "database/formats/decks/quick_entry.h"
#include "tests/support/test.h"

using namespace orbat;

class QuickEntryTest : public QObject {
    Q_OBJECT

    Catalogue m_cards{{{"a"}, {"b"}},
                      std::vector<Card>{{"a", "1", "Partisan Brigade"},
                                        {"a", "2", "Factory"},
                                        {"a", "3", "Armament Factory"},
                                        {"a", "4", "17-Pounder"},
                                        {"a", "5", "25-Pounder Battery"},
                                        {"a", "6", "M4 Sherman"},
                                        {"a", "7", "Panzer III"},
                                        {"a", "8", "Panzer IV"},
                                        {"a", "9", "Fallschirmjäger"},
                                        {"a", "10", "T-34/76"},
                                        {"a", "11", "Sniper"},
                                        {"b", "11", "Sniper"}}};

private Q_SLOTS:
    void aLineIsRead_data() {
        QTest::addColumn<QString>("meaning");
        // A question mark ends what is not certain.
        for (const auto& [line, meaning] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"4 partisan", "4 Partisan Brigade"},
                 {"  4x PARTISAN ", "4 Partisan Brigade"},
                 {"partisan x4", "4 Partisan Brigade"},
                 {"partisan 4", "4 Partisan Brigade"},
                 {"4partisan", "4 Partisan Brigade"},
                 {"+4 partisans", "4 Partisan Brigade"},
                 {"brig part", "1 Partisan Brigade"},
                 {"3 factory", "3 Factory"},
                 {"factory 12", "12 Factory"},
                 {"4 sherman", "4 M4 Sherman"},
                 {"17 pounder", "1 17-Pounder"},
                 {"2 17 pound", "2 17-Pounder"},
                 {"2 t34", "2 T-34/76"},
                 {"2 panzer 3", "2 Panzer III"},
                 {"panzer 4", "1 Panzer IV"},
                 {"2 jager", "2 Fallschirmjäger"},
                 {"2 sniper (b)", "2 Sniper"},
                 {"-2 fact", "-2 Factory"},
                 {"3 factories", "3 Factory, 3 Armament Factory?"},
                 {"2 panzer", "2 Panzer IV, 2 Panzer III?"},
                 {"2 sniper", "2 Sniper, 2 Sniper?"},
                 {"25 pound", "1 25-Pounder Battery, 25 17-Pounder, 25 25-Pounder Battery?"},
                 {"4 partizan", "4 Partisan Brigade?"},
                 {"-1 partisan", "?"},
                 {"0 partisan", "?"},
                 {"4 zeppelin", "?"},
                 {"3", "?"},
                 {"4 ...", "?"},
                 {"-", "?"}})
            QTest::newRow(line) << meaning;
    }
    void aLineIsRead() {
        const QuickEntry entry =
            readQuickEntry(QTest::currentDataTag(), {entryFor(*m_cards.find({"a", "2"}), 5)}, m_cards);
        QStringList choices;
        for (const DeckEdit& choice : entry.choices)
            choices << QString::fromStdString(std::to_string(choice.copies) + ' ' + choice.card.name);
        QTEST(choices.join(", ") + (entry.isCertain() ? "" : "?"), "meaning");
    }
};

ORBAT_TEST(QuickEntryTest)
#include "quick_entry_test.moc"
