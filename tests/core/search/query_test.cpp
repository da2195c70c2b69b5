#include "core/search/card_index.h"
#include "core/search/query_editing.h"
#include "core/search/search_fields.h"
#include "core/support/random.h"
#include "tests/support/deck_samples.h"
#include "tests/support/test.h"

#include <functional>

using namespace orbat;

class QueryTest : public QObject {
    Q_OBJECT

    CataloguePtr m_catalogue = test::sampleCatalogue();
    CardIndex m_index{m_catalogue};

    QString found(const std::string& text, const Deck* deck = nullptr) const {
        const Result<Query> query = readQuery(text);
        if (!query)
            return QString::fromStdString(describe(query.error()).english());
        QStringList ids;
        for (const std::uint32_t row : m_index.search(*query, deck))
            ids << QString::fromStdString(m_catalogue->at(row).id);
        return ids.join(' ');
    }

    struct Sample {
        std::string text;
        std::function<bool(const Card&)> holds;
    };

    static Sample randomQuery(Random& random, int depth) {
        const std::vector<Sample> terms{
            {"kind:unit", [](const Card& card) { return card.kind == Kind::Unit; }},
            {"faction:neutral", [](const Card& card) { return card.faction == "neutral"; }},
            {"cost>=1", [](const Card& card) { return card.cost.total() >= 1; }},
            {"set:mine", [](const Card& card) { return card.set == "mine"; }},
            {"r", [](const Card& card) { return fold(card.name).find('r') != std::string::npos; }},
            {"\"or\"", [](const Card& card) { return fold(card.name).find("or") != std::string::npos; }}};
        if (depth == 0)
            return terms[random.below(terms.size())];
        const Sample a = randomQuery(random, depth - 1);
        const Sample b = randomQuery(random, depth - 1);
        const Sample c = randomQuery(random, 0);
        if (random.coin())
            return {"(" + a.text + " " + b.text + " or " + c.text + ")",
                    [=](const Card& card) { return (a.holds(card) && b.holds(card)) || c.holds(card); }};
        return {"(" + a.text + " or -" + b.text + " " + c.text + ")",
                [=](const Card& card) { return a.holds(card) || (!b.holds(card) && c.holds(card)); }};
    }

private Q_SLOTS:
    void finds_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("ids");
        const auto row = [](const char* query, const char* ids) { QTest::newRow(query) << query << ids; };
        row("LODZ", "lodz-militia");
        row("könig TIGER", "konigstiger");
        row("\"dz mil\"", "lodz-militia");
        row("“dz mil”", "lodz-militia");
        row("\"mil dz\"", "");
        row("T–34 (1943)", "t-34-1943");
        row("Operation: Torch", "operation-torch");
        row("\"sky \\\"hunter\\\"\"", "sky-hunter");
        row("t34", "t-34-1943");
        row("T.34/1943", "t-34-1943");
        row("lodzmilitia", "lodz-militia");
        row("dzmil", "");
        row("frail", "lodz-militia");
        row("volunteers", "lodz-militia");
        row("tank -axis", "t-34-1943");
        row("\"frail\" or name:tank", "");
        row("faction:axis and type:tank", "konigstiger");
        row("support AND not flak", "mortar");
        row("kind:unit not (type:ground or cost>1)", "sky-hunter");
        row("not type:ground and kind:unit", "sky-hunter");
        row("kind:HQ", "operation-torch");
        row("Kind: hq", "operation-torch");
        row("type:air", "sky-hunter");
        row("faction:allies type:infantry or kind:hq", "lodz-militia operation-torch");
        row("faction:allies (type:infantry OR kind:hq)", "lodz-militia");
        row("type:tank -trait:unreliable", "t-34-1943");
        row("type:tank trait!=unreliable", "t-34-1943");
        row("type:tank --trait:unreliable", "konigstiger");
        row("trait:\"Anti Air\"", "flak");
        row("trait:volunteers", "lodz-militia");
        row("set:MINE", "rifles");
        row("set:min", "");
        row("text:dawn or text:uber", "operation-torch sky-hunter");
        row("text:\"draw 2\"", "assault");
        row("range:artillery", "mortar");
        row("token:kill", "konigstiger");
        row("cost=5", "konigstiger");
        row("cost:3", "laboratory");
        row("armor >= 3", "konigstiger t-34-1943");
        row("armor>3 tech<=2", "konigstiger");
        row("armor<2 -kind:unit", "");
        row("piercing=2", "");
        row("piercing!=1", "konigstiger");
        row("kind:draft cost=0", "");
    }
    void finds() {
        QFETCH(QString, query);
        QFETCH(QString, ids);
        QCOMPARE(found(query.toStdString()), ids);
    }

    void namesMayHoldKeywordsAndNumerals() {
        std::vector<Card> cards;
        for (const char* name : {"Not a Drill", "Drill Team", "Search and Rescue", "Ferdinand", "Forget Me Not",
                                 "Mark IV", "Mark VI", "Team 10", "Team 9"})
            cards.push_back(test::sampleCard(name, Kind::Hq));
        const CardIndex index(std::make_shared<const Catalogue>(std::vector<CardSet>{{.id = "base"}}, cards));
        const auto ids = [&](const char* text) {
            QStringList all;
            for (const std::uint32_t row : index.search(*readQuery(text)))
                all << QString::fromStdString(index.catalogue()->at(row).id);
            return all.join(' ');
        };
        QCOMPARE(ids("not a drill"), "not-a-drill");
        QCOMPARE(ids("not team drill"), "not-a-drill");
        QCOMPARE(ids("search and rescue"), "search-and-rescue");
        QCOMPARE(ids("and"), "ferdinand search-and-rescue");
        QCOMPARE(ids("me not"), "forget-me-not");
        QCOMPARE(ids("mark 4"), "mark-iv");
        QCOMPARE(ids("mark6 or markiv"), "mark-iv mark-vi");
        QCOMPARE(ids("team"), "drill-team team-9 team-10");
        QCOMPARE(index.catalogue()->nearestNames("mark 6").front(), "Mark VI");
    }

    void anEmptyQueryFindsEverything() { QCOMPARE(m_index.search(*readQuery(" \t")).size(), m_catalogue->size()); }

    void looksIntoADeck() {
        Deck deck = test::sampleDeck(*m_catalogue, {{3, "Flak"}, {2, "Wire"}, {1, "Nothing"}});
        deck.maybe = test::sampleDeck(*m_catalogue, {{1, "Mortar"}}).main;
        QCOMPARE(found("in:deck", &deck), "flak wire");
        QCOMPARE(found("type:support -in:deck", &deck), "mortar");
        QCOMPARE(found("in:maybe", &deck), "mortar");
        QCOMPARE(DeckSearch(deck, *m_catalogue).count(*readQuery("type:support")), 3);
    }

    void saysWhereTheFaultIs_data() {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* query, const char* start) { QTest::newRow(query) << query << start; };
        row("łódź knid:unit", "column 6: There is no field “knid”. Did you mean “kind”?");
        row("type:tnak", "column 6: “type” has no value “tnak”. Did you mean “tank”?");
        row("kind: type:tank", "column 1: “kind” needs a value.");
        row("a cost>x", "column 3: “cost” needs a whole number");
        row("cost>99999999999", "column 1: “cost” needs a whole number");
        row("kind>unit", "column 1: “kind” is not a number");
        row("a (b", "column 3: This bracket is never closed.");
        row("(", "column 1: This bracket is never closed.");
        row("a) b", "column 2: This bracket was never opened.");
        row("a ()", "column 3: These brackets are empty.");
        row("a \"b", "column 3: This quotation mark is never closed.");
        row("a or", "column 3: “or” needs");
        row("or a", "column 1: “or” needs");
        row("a - b", "column 3: “-” goes right before");
    }
    void saysWhereTheFaultIs() {
        QFETCH(QString, query);
        QFETCH(QString, start);
        QCOMPARE(found(query.toStdString()).left(start.size()), start);
    }

    void hasLimits() {
        const auto nested = [](std::size_t depth) { return std::string(depth, '(') + "a" + std::string(depth, ')'); };
        VERIFY_OK(readQuery(nested(deepestQuery)));
        VERIFY_FAILS(readQuery(nested(deepestQuery + 1)), "nested");
        VERIFY_FAILS(readQuery(std::string(4000, '-') + "a"), "nested");
        VERIFY_OK(readQuery(std::string(longestQuery, 'a')));
        VERIFY_FAILS(readQuery(std::string(longestQuery + 1, 'a')), "long");
    }

    void agreesWithPlainLogic() {
        Random random(7);
        for (int i = 0; i < 200; ++i) {
            const Sample sample = randomQuery(random, 1 + i % 3);
            CardRows expected;
            for (std::uint32_t row = 0; row < m_catalogue->size(); ++row) {
                if (sample.holds(m_catalogue->at(row)))
                    expected.push_back(row);
            }
            QVERIFY2(m_index.search(*readQuery(sample.text)) == expected, sample.text.c_str());
        }
    }

    void everyNameCanBeSpelled() {
        for (const CatalogueCardPtr& entry : m_catalogue->cards())
            QVERIFY(
                found(spellTerm(SearchField::Name, entry->card.name)).contains(QString::fromStdString(entry->card.id)));
    }

    void completesFieldsAndValues() {
        using Words = std::vector<std::string>;
        QCOMPARE(completeQuery("a tr", 4, *m_catalogue).choices, Words{"trait:"});
        QCOMPARE(completeQuery("-arm", 4, *m_catalogue).choices, Words{"armor>="});
        QCOMPARE(completeQuery("set:", 4, *m_catalogue).choices, (Words{"base", "mine"}));
        const Completions traits = completeQuery("(trait:H x", 8, *m_catalogue);
        QCOMPARE(traits.choices, (Words{"hidden", "home-guard"}));
        QCOMPARE(traits.replaces, (TextSpan{7, 8}));
        QVERIFY(completeQuery("\"tr", 3, *m_catalogue).choices.empty());
    }

    void readsWhatIsStillBeingTyped() {
        for (const char* text : {"(\"dz mil", "lodz type:", "lodz or", "(lodz -", "lodz (type:ta"})
            QCOMPARE(m_index.search(parseUnfinishedQuery(text).value()).size(), 1U);
        QVERIFY(!parseUnfinishedQuery("knid:unit lodz"));
    }

    void hintsAtAMistypedTrait() {
        QCOMPARE(findUnknownValue(*readQuery("a -trait:frial"), *m_catalogue)->remedy.english(),
                 "Did you mean “frail”?");
        QVERIFY(!findUnknownValue(*readQuery("trait:volunteers faction:axis set:base"), *m_catalogue));
    }

    void filtersEditTheText() {
        const auto toggle = [](const char* text, const char* value) {
            return toggleFilter(text, SearchField::Faction, value);
        };
        QCOMPARE(toggle("", "axis"), "faction:axis");
        QCOMPARE(toggle("Tiger faction:axis cost>1", "allies"), "Tiger (faction:axis or faction:allies) cost>1");
        QCOMPARE(toggle("Tiger (faction:axis or faction:allies)", "axis"), "Tiger faction:allies");
        QCOMPARE(toggle("FACTION:Axis", "axis"), "");
        QCOMPARE(toggle("a or b", "axis"), "(a or b) faction:axis");
        QCOMPARE(toggle("(a or b)", "axis"), "(a or b) faction:axis");
        QVERIFY(hasFilter(*readQuery("a (faction:axis or faction:allies)"), SearchField::Faction, "allies"));
        QVERIFY(!hasFilter(*readQuery("-faction:axis"), SearchField::Faction, "axis"));
        QVERIFY(!hasFilter(*readQuery("a or faction:axis"), SearchField::Faction, "axis"));
    }
};

ORBAT_TEST(QueryTest)
#include "query_test.moc"
