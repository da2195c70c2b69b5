#include "database/formats/yaml/yaml_reader.h"

#include "tests/support/test.h"

using namespace orbat;

class YamlReaderTest : public QObject {
    Q_OBJECT

    static Result<YamlNode> parse(const std::string& text) {
        YamlReader yaml("f.yaml");
        return yaml.finish(yaml.parse(text));
    }

private Q_SLOTS:
    void refusesBadDocuments_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("words");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& words) {
            QTest::newRow(name) << text << words;
        };
        QByteArray laughs = "a0: &a0 " + QByteArray(3000, 'x') + '\n';
        for (int i = 1; i < 12; ++i)
            laughs += QString("a%1: &a%1 [%2]\n").arg(i).arg(QString("*a%1, ").arg(i - 1).repeated(9)).toUtf8();
        row("empty", "# nothing\n", "is empty");
        row("a list", "- a\n", "must hold keys");
        row("duplicate key", "a: 1\nb: 2\na: 3\n", "line 3: “a” is given twice");
        row("own alias", "a: &a [*a]\n", "is part of");
        row("alias bomb", laughs, "more than");
        row("deep", "a: " + QByteArray(100, '[') + QByteArray(100, ']'), "deeper than the limit of 64");
        row("endless brackets", "a: " + QByteArray(3'000'000, '['), "deeper than the limit of 64");
        row("long text", "a: " + QByteArray(5'000'000, 'x'), "longer than the limit of 4194304");
        row("open quote", "a: 1\nb: \"x\nc: 2\n", "line 2: A quote or bracket");
        row("open bracket", "a: 1\nb: [x, y\n", "line 2: A quote or bracket");
        row("colon in text", "a: 1\nb: c: d\n", "line 2: This is not valid YAML");
        row("comma after the end", "{a: 1}, b: 2", "not valid YAML");
        row("two documents", "a: 1\n---\na: 2\n", "line 3: A second document");
        row("binary", QByteArray("a: 1\nb: \0c: 2", 13), "line 2: There is a character");
    }

    void refusesBadDocuments() {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, words);
        VERIFY_FAILS(parse(text.toStdString()), words.toStdString());
    }

    void expandsAliasesAndMerges() {
        const auto root = parse("---\nbase: &b {x: 1, y: 2}\ncopy: *b\nmixed: {y: 3, <<: *b}\n---\n");
        VERIFY_OK(root);
        QCOMPARE((*root)["copy"]["y"].text, "2");
        QCOMPARE((*root)["mixed"]["x"].text, "1");
        QCOMPARE((*root)["mixed"]["y"].text, "3");
    }

    void readsAStoredDocumentAsItAlwaysHas() {
        const std::string text = "name: Hill #203\nfont: !mine Roboto\n";
        QCOMPARE((*parse(text))["name"].text, "Hill");
        QCOMPARE(checkForLostText(text, "f").error().size(), 2U);
    }

    void readsEscapesAsUtf8() { QCOMPARE((*parse(R"(a: "à\_b")"))["a"].text, "à\u00A0b"); }

    void readsWhatWasPastedOrIndentedWithTabs() {
        const auto root = parse("```yaml\nlist:\n\t-\u00A0name:\u00A0Big\u00A0Cat\n\t\u00A0\u00A0size: 2\n```");
        VERIFY_OK(root);
        const YamlNode& item = (*root)["list"].children.at(0);
        QCOMPARE(item["name"].text, "Big\u00A0Cat");
        QCOMPARE(item["size"].line, 4);
    }

    void streamsAListInsteadOfKeepingIt() {
        YamlReader yaml("f.yaml");
        std::vector<int> lines;
        const auto note = [&](const YamlNode& item) {
            lines.push_back(item.line);
            return true;
        };
        const YamlNode root = yaml.parse("Rows:\n- a\n-\n- {rows: [b]}\nrest: [c]", {"rows", note});
        QCOMPARE(lines, (std::vector{2, 4}));
        QCOMPARE(root["rest"].children.size(), 1U);
        QVERIFY(yaml.items(root["rows"]).empty());
    }

    void gathersTypedProblems() {
        YamlReader yaml("f.yaml");
        const YamlNode root = yaml.parse("size: 100\nSize: 2\nscale: 1,5\ncolor: #fff\nnmae: x\n");
        int size = 7;
        double scale = 0;
        std::string color;
        yaml.expectMap(root, {"name", "size", "scale", "color"});
        QVERIFY(!yaml.read(root["size"], size, 1, 99));
        QVERIFY(yaml.read(root["scale"], scale, 0, 2));
        QVERIFY(!yaml.readColor(root["color"], color));
        QCOMPARE(size, 7);
        QCOMPARE(scale, 1.5);
        QCOMPARE(describe(yaml.finish(0).error()).english(),
                 "f.yaml, line 1: “size” must be from 1 to 99, not 100.\n"
                 "f.yaml, line 2: “size” is given twice.\n"
                 "f.yaml, line 4: “color” must be a colour such as \"#c03020\", in quotes.\n"
                 "f.yaml, line 5: Unknown key “nmae”. Did you mean “name”?");
    }
};

ORBAT_TEST(YamlReaderTest)
#include "yaml_reader_test.moc"
