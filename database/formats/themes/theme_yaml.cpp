#include "database/formats/themes/theme_yaml.h"

#include "database/formats/io/allowed_folders.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"
#include "database/formats/themes/drawing.h"
#include "database/formats/yaml/yaml_reader.h"
#include "database/formats/yaml/yaml_writer.h"

#include <QFileInfo>
#include <QLocale>
#include <cmath>

namespace orbat {
namespace {

constexpr int themeVersion = 1;
constexpr std::string_view embeddedPrefix = "base64:";

class ThemeReader {
public:
    ThemeReader(const std::string& fileName, const ThemeContext& context)
        : m_fileName(fileName), m_yaml(fileName), m_context(context) {}

    Result<Theme> read(std::string_view text) {
        const YamlNode root = m_yaml.parse(text);
        if (m_yaml.checkVersion(root, themeVersion) &&
            m_yaml.expectMap(root, {"format", "name", "based-on", "fonts", "colors", "layout", "frames", "tokens",
                                    "factions", "icons", "silhouettes", "back"})) {
            readBase(root["based-on"]);
            if (!m_yaml.read(root["name"], m_theme.name) && !m_fileName.empty())
                m_theme.name = QFileInfo(QString::fromStdString(m_fileName)).completeBaseName().toStdString();
            readLook(root);
            readFrames(root["frames"]);
            readShorthands(root);
            readColors(root);
            readDrawings(root);
            readBack(root["back"]);
        }
        return m_yaml.finish(std::move(m_theme));
    }

private:
    void readBase(const YamlNode& node) {
        std::vector<std::string_view> ids;
        for (const auto& base : m_context.bases)
            ids.push_back(base.first);
        const std::optional<std::size_t> index = m_yaml.readWord(node, ids);
        const auto base = m_context.bases.find(std::string(index ? ids[*index] : defaultThemeId));
        if (base != m_context.bases.end())
            m_theme = base->second;
    }

    void readLook(const YamlNode& root) {
        if (const YamlNode& fonts = root["fonts"]; m_yaml.expectMap(fonts, {"title", "body", "files"})) {
            for (const YamlNode& file : m_yaml.items(fonts["files"])) {
                if (QByteArray bytes; readThemeFile(file, bytes, checkFont))
                    m_theme.fontFiles.push_back(bytes);
            }
            m_yaml.read(fonts["title"], m_theme.titleFont);
            m_yaml.read(fonts["body"], m_theme.bodyFont);
        }
        const YamlNode& layout = root["layout"];
        if (m_yaml.expectMap(layout, {"art", "outlines", "border", "art-opacity", "panel-opacity"})) {
            m_yaml.read(layout["art"], m_theme.art);
            m_yaml.read(layout["outlines"], m_theme.outlines);
            m_yaml.read(layout["art-opacity"], m_theme.artOpacity, 0.0, 1.0);
            m_yaml.read(layout["panel-opacity"], m_theme.panelOpacity, 0.0, 1.0);
        }
    }

    void readFrames(const YamlNode& frames) {
        if (!m_yaml.expectMap(frames, Spellings<Kind>::words))
            return;
        for (const Kind kind : allOf<Kind>()) {
            const YamlNode& node = frames[spell(kind)];
            if (!m_yaml.expectMap(node, {"color", "ink", "corners", "art-height", "picture", "boxes"}))
                continue;
            FrameStyle& frame = m_theme.frames[static_cast<std::size_t>(kind)];
            readColor(node["color"], frame.color);
            readColor(node["ink"], frame.ink);
            m_yaml.read(node["corners"], frame.corners);
            readPicture(node["picture"], frame.picture);
            if (!node["boxes"].isNull())
                readBoxes(node["boxes"], frame.boxes);
        }
    }

    /// Two keys that move many boxes at once.
    void readShorthands(const YamlNode& root) {
        double border = 0;
        const bool hasBorder = readLength(root["layout"]["border"], border, 1, 5);
        for (const Kind kind : allOf<Kind>()) {
            FaceBoxes& boxes = m_theme.frames[static_cast<std::size_t>(kind)].boxes;
            if (hasBorder)
                setBorder(boxes, border);
            if (double height = 0; readLength(root["frames"][spell(kind)]["art-height"], height, 14, 60))
                setArtHeight(boxes, height);
        }
    }

    void readBoxes(const YamlNode& list, FaceBoxes& boxes) {
        boxes.clear();
        for (const YamlNode& node : m_yaml.items(list)) {
            if (std::ssize(boxes) == mostBoxesOnFace)
                return m_yaml.report(node, msg("Themes", "A face has at most %1 boxes.").arg(mostBoxesOnFace));
            BoxContent content = BoxContent::Field;
            if (!m_yaml.expectMap(
                    node, {"show", "at", "field", "label", "picture", "size", "color", "align", "font", "bold"}))
                continue;
            m_yaml.read(node["show"], content);
            FaceBox box = usualBox(content, readArea(m_yaml.required(node, "at")));
            if (!box.mayRepeat() && findBox(boxes, content))
                m_yaml.report(node, msg("CardChecks", "“%1” is given twice.").arg(spell(content)));
            m_yaml.read(node["field"], box.field);
            m_yaml.read(node["label"], box.label);
            readPicture(node["picture"], box.picture);
            readLength(node["size"], box.size, leastLetterSize / 10, mostLetterSize / 10);
            readColor(node["color"], box.color);
            m_yaml.read(node["align"], box.alignment);
            m_yaml.read(node["font"], box.font);
            m_yaml.read(node["bold"], box.bold);
            boxes.push_back(std::move(box));
        }
    }

    QRectF readArea(const YamlNode& node) {
        constexpr double farthest = 100;
        std::array<double, 4> sides{};
        if (node.children.size() != sides.size() && !node.isNull())
            m_yaml.report(node, msg("Themes", "A box’s place is four lengths: left, top, width and height."),
                          msg("Cells", "For example: %1").arg("[4, 83, 20, 3.4]"));
        for (std::size_t index = 0; index < sides.size() && node.children.size() == sides.size(); ++index)
            readLength(node.children[index], sides[index], -farthest, farthest);
        return {sides[0], sides[1], sides[2], sides[3]};
    }

    /// From millimetres to the units of a face.
    bool readLength(const YamlNode& node, double& length, double least, double most) {
        double millimetres = 0;
        const bool read = m_yaml.read(node, millimetres, least, most);
        length = read ? std::round(millimetres * 1000) / 100 : length;
        return read;
    }

    void readColors(const YamlNode& root) {
        if (const YamlNode& node = root["colors"]; m_yaml.expectMap(node, {"paper", "ink", "faint", "silhouette"})) {
            readColor(node["paper"], m_theme.paper);
            readColor(node["ink"], m_theme.ink);
            readColor(node["faint"], m_theme.faint);
            readColor(node["silhouette"], m_theme.silhouette);
        }
        if (const YamlNode& tokens = root["tokens"]; m_yaml.expectMap(tokens, Spellings<Token>::words)) {
            for (const Token token : allOf<Token>())
                readColor(tokens[spell(token)], m_theme.tokens[static_cast<std::size_t>(token)]);
        }
        for (const YamlNode& faction : m_yaml.entries(root["factions"])) {
            if (QColor color; readColor(faction, color))
                m_theme.factions[faction.key] = color;
        }
    }

    void readDrawings(const YamlNode& root) {
        std::vector<std::string_view> icons(m_context.icons.begin(), m_context.icons.end());
        for (const YamlNode& icon : m_yaml.entries(root["icons"])) {
            // A set's own factions take a mark under their id.
            const std::optional<std::size_t> index = findWord(icon.key, icons);
            if (!index && !icon.key.starts_with("faction-"))
                m_yaml.report(icon, msg("Themes", "There is no icon “%1”.").arg(icon.key),
                              suggestWord(icon.key, icons));
            else if (QByteArray bytes; readPicture(icon, bytes))
                m_theme.icons[index ? m_context.icons[*index] : icon.key] = bytes;
        }
        for (const YamlNode& silhouette : m_yaml.entries(root["silhouettes"])) {
            if (QByteArray bytes; readPicture(silhouette, bytes))
                m_theme.silhouettes[silhouette.key] = bytes;
        }
    }

    void readBack(const YamlNode& node) {
        if (!m_yaml.expectMap(node, {"color", "ink", "title", "subtitle", "picture"}))
            return;
        readColor(node["color"], m_theme.back.color);
        readColor(node["ink"], m_theme.back.ink);
        m_yaml.read(node["title"], m_theme.back.title);
        m_yaml.read(node["subtitle"], m_theme.back.subtitle);
        readPicture(node["picture"], m_theme.back.picture);
    }

    bool readColor(const YamlNode& node, QColor& color) {
        std::string text;
        if (!m_yaml.readColor(node, text))
            return false;
        color = QColor(QString::fromStdString(text));
        return true;
    }

    Result<QByteArray> bytesOf(const std::string& value) const {
        if (value.starts_with(embeddedPrefix))
            return QByteArray::fromBase64(QByteArray::fromStdString(value.substr(embeddedPrefix.size())));
        const FoundFile file = AllowedFolders(QStringList{m_context.folder}).find(QString::fromStdString(value));
        if (file.path.isEmpty())
            return fail(msg("Themes", "“%1” is not in the theme's folder.").arg(value));
        return readFile(file.path, mostThemeFileBytes);
    }

    bool readPicture(const YamlNode& node, QByteArray& picture) {
        return readThemeFile(node, picture, checkThemePicture);
    }

    bool readThemeFile(const YamlNode& node, QByteArray& file,
                       Result<> (*check)(const QByteArray&, const std::string&)) {
        std::string value;
        if (m_fileBytes > mostThemeFileBytes || !m_yaml.read(node, value))
            return false;
        const std::string name = value.starts_with(embeddedPrefix) ? std::string() : value;
        const Result<QByteArray> bytes = bytesOf(value);
        m_fileBytes += bytes ? bytes->size() : 0;
        const Result<> checked = !bytes                             ? fail(bytes.error())
                                 : m_fileBytes > mostThemeFileBytes ? tooLarge({name}, mostThemeFileBytes)
                                                                    : check(*bytes, name);
        if (checked)
            file = *bytes;
        else
            m_yaml.report(node, describe(checked.error()));
        return checked.has_value();
    }

    std::string m_fileName;
    YamlReader m_yaml;
    const ThemeContext& m_context;
    Theme m_theme;
    std::int64_t m_fileBytes = 0;
};

YamlNode nodeOf(const QColor& color) {
    return YamlNode::string(color.name().toStdString());
}

YamlNode nodeOf(double number) {
    YamlNode node = YamlNode::string(QByteArray::number(number, 'f', QLocale::FloatingPointShortest).toStdString());
    node.bare = true;
    return node;
}

YamlNode nodeOf(const QByteArray& picture) {
    return picture.isEmpty() ? YamlNode()
                             : YamlNode::string(std::string(embeddedPrefix) + picture.toBase64().toStdString());
}

template <class Value>
YamlNode nodeOf(const std::map<std::string, Value>& values) {
    YamlNode node = values.empty() ? YamlNode() : YamlNode::map();
    for (const auto& [key, value] : values)
        node.add(key, nodeOf(value));
    return node;
}

/// Without the values that are null.
YamlNode mapOf(std::initializer_list<std::pair<std::string_view, YamlNode>> values) {
    YamlNode node = YamlNode::map();
    for (const auto& [key, value] : values) {
        if (!value.isNull())
            node.add(key, value);
    }
    return node;
}

YamlNode nodeOfLength(double length) {
    return nodeOf(std::round(length * 100) / 1000);
}

YamlNode nodeOf(const FaceBoxes& boxes) {
    YamlNode list = YamlNode::list(boxes.empty());
    for (const FaceBox& box : boxes) {
        YamlNode area = YamlNode::list(true);
        for (const double length : {box.area.x(), box.area.y(), box.area.width(), box.area.height()})
            area.add(nodeOfLength(length));
        const FaceBox usual = usualBox(box.content);
        const auto unless = [](bool isUsual, YamlNode value) { return isUsual ? YamlNode() : std::move(value); };
        YamlNode node =
            mapOf({{"show", YamlNode::string(spell(box.content))},
                   {"at", area},
                   {"field", unless(box.field.empty(), YamlNode::string(box.field))},
                   {"label", unless(box.label.empty(), YamlNode::string(box.label))},
                   {"size", unless(box.size == usual.size, nodeOfLength(box.size))},
                   {"color", unless(!box.color.isValid(), nodeOf(box.color))},
                   {"align", unless(box.alignment == usual.alignment, YamlNode::string(spell(box.alignment)))},
                   {"font", unless(box.font == usual.font, YamlNode::string(spell(box.font)))},
                   {"bold", unless(box.bold == usual.bold, YamlNode::flag(box.bold))},
                   {"picture", nodeOf(box.picture)}});
        node.inLine = box.picture.isEmpty();
        list.add(std::move(node));
    }
    return list;
}

} // namespace

Result<> checkThemePicture(const QByteArray& bytes, const std::string& name) {
    if (looksLikeDrawing(bytes))
        return checkDrawing(bytes, name);
    return decodePicture(bytes, name, {64, 64}).map([](const QImage&) {});
}

Result<> checkFont(const QByteArray& bytes, const std::string& name) {
    if (!QByteArrayList{QByteArray("\0\1\0\0", 4), "OTTO", "true"}.contains(bytes.left(4)))
        return fail({name}, msg("Themes", "This is not a TrueType or OpenType font."),
                    msg("Files", "Use one of: %1.").arg(".ttf, .otf"));
    return {};
}

Result<Theme> readTheme(std::string_view text, const std::string& fileName, const ThemeContext& context) {
    return ThemeReader(fileName, context).read(text);
}

std::string themeDocument(const Theme& theme) {
    YamlNode frames = YamlNode::map();
    for (const Kind kind : allOf<Kind>()) {
        const FrameStyle& frame = theme.frame(kind);
        frames.add(spell(kind), mapOf({{"color", nodeOf(frame.color)},
                                       {"ink", nodeOf(frame.ink)},
                                       {"corners", YamlNode::string(spell(frame.corners))},
                                       {"picture", nodeOf(frame.picture)},
                                       {"boxes", nodeOf(frame.boxes)}}));
    }
    YamlNode tokens = YamlNode::map();
    for (const Token token : allOf<Token>())
        tokens.add(spell(token), nodeOf(theme.colorOf(token)));

    YamlNode fonts = theme.fontFiles.empty() ? YamlNode() : YamlNode::list();
    for (const QByteArray& file : theme.fontFiles)
        fonts.add(nodeOf(file));
    const BackStyle& back = theme.back;
    return writeYaml(mapOf({
        {"format", YamlNode::number(themeVersion)},
        {"name", YamlNode::string(theme.name)},
        {"fonts", mapOf({{"title", YamlNode::string(theme.titleFont)},
                         {"body", YamlNode::string(theme.bodyFont)},
                         {"files", fonts}})},
        {"colors", mapOf({{"paper", nodeOf(theme.paper)},
                          {"ink", nodeOf(theme.ink)},
                          {"faint", nodeOf(theme.faint)},
                          {"silhouette", nodeOf(theme.silhouette)}})},
        {"layout", mapOf({{"art", YamlNode::string(spell(theme.art))},
                          {"outlines", YamlNode::flag(theme.outlines)},
                          {"art-opacity", nodeOf(theme.artOpacity)},
                          {"panel-opacity", nodeOf(theme.panelOpacity)}})},
        {"frames", frames},
        {"tokens", tokens},
        {"factions", nodeOf(theme.factions)},
        {"icons", nodeOf(theme.icons)},
        {"silhouettes", nodeOf(theme.silhouettes)},
        {"back", mapOf({{"color", nodeOf(back.color)},
                        {"ink", nodeOf(back.ink)},
                        {"title", YamlNode::string(back.title)},
                        {"subtitle", YamlNode::string(back.subtitle)},
                        {"picture", nodeOf(back.picture)}})},
    }));
}

} // namespace orbat
