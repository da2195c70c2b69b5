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

namespace orbat {
namespace {

constexpr int themeVersion = 1;
constexpr std::string_view embeddedPrefix = "base64:";
/// Embedded, the pictures must still fit in a document.
constexpr std::int64_t mostThemePictureBytes = limits::documentBytes / 2;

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
        if (const YamlNode& fonts = root["fonts"]; m_yaml.expectMap(fonts, {"title", "body"})) {
            m_yaml.read(fonts["title"], m_theme.titleFont);
            m_yaml.read(fonts["body"], m_theme.bodyFont);
        }
        const YamlNode& layout = root["layout"];
        if (m_yaml.expectMap(layout, {"art", "outlines", "border", "art-opacity", "panel-opacity"})) {
            m_yaml.read(layout["art"], m_theme.art);
            m_yaml.read(layout["outlines"], m_theme.outlines);
            m_yaml.read(layout["border"], m_theme.border, 1.0, 5.0);
            m_yaml.read(layout["art-opacity"], m_theme.artOpacity, 0.0, 1.0);
            m_yaml.read(layout["panel-opacity"], m_theme.panelOpacity, 0.0, 1.0);
        }
    }

    void readFrames(const YamlNode& frames) {
        if (!m_yaml.expectMap(frames, Spellings<Kind>::words))
            return;
        for (const Kind kind : allOf<Kind>()) {
            const YamlNode& node = frames[spell(kind)];
            if (!m_yaml.expectMap(node, {"color", "ink", "corners", "art-height", "picture"}))
                continue;
            FrameStyle& frame = m_theme.frames[static_cast<std::size_t>(kind)];
            readColor(node["color"], frame.color);
            readColor(node["ink"], frame.ink);
            m_yaml.read(node["corners"], frame.corners);
            m_yaml.read(node["art-height"], frame.artHeight, 14.0, 60.0);
            readPicture(node["picture"], frame.picture, false);
        }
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
            else if (QByteArray bytes; readPicture(icon, bytes, true))
                m_theme.icons[index ? m_context.icons[*index] : icon.key] = bytes;
        }
        for (const YamlNode& silhouette : m_yaml.entries(root["silhouettes"])) {
            if (QByteArray bytes; readPicture(silhouette, bytes, true))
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
        readPicture(node["picture"], m_theme.back.picture, false);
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
        return readFile(file.path, mostThemePictureBytes);
    }

    Result<> checkPicture(const QByteArray& bytes, const std::string& name, bool mustBeDrawing) {
        m_pictureBytes += bytes.size();
        if (m_pictureBytes > mostThemePictureBytes)
            return tooLarge({name}, mostThemePictureBytes);
        if (mustBeDrawing || looksLikeDrawing(bytes))
            return checkDrawing(bytes, name);
        return decodePicture(bytes, name, {64, 64}).map([](const QImage&) {});
    }

    bool readPicture(const YamlNode& node, QByteArray& picture, bool mustBeDrawing) {
        std::string value;
        if (m_pictureBytes > mostThemePictureBytes || !m_yaml.read(node, value))
            return false;
        const std::string name = value.starts_with(embeddedPrefix) ? std::string() : value;
        const Result<QByteArray> bytes = bytesOf(value);
        const Result<> checked = bytes ? checkPicture(*bytes, name, mustBeDrawing) : fail(bytes.error());
        if (checked)
            picture = *bytes;
        else
            m_yaml.report(node, describe(checked.error()));
        return checked.has_value();
    }

    std::string m_fileName;
    YamlReader m_yaml;
    const ThemeContext& m_context;
    Theme m_theme;
    std::int64_t m_pictureBytes = 0;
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

} // namespace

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
                                       {"art-height", nodeOf(frame.artHeight)},
                                       {"picture", nodeOf(frame.picture)}}));
    }
    YamlNode tokens = YamlNode::map();
    for (const Token token : allOf<Token>())
        tokens.add(spell(token), nodeOf(theme.colorOf(token)));

    const BackStyle& back = theme.back;
    return writeYaml(mapOf({
        {"format", YamlNode::number(themeVersion)},
        {"name", YamlNode::string(theme.name)},
        {"fonts", mapOf({{"title", YamlNode::string(theme.titleFont)}, {"body", YamlNode::string(theme.bodyFont)}})},
        {"colors", mapOf({{"paper", nodeOf(theme.paper)},
                          {"ink", nodeOf(theme.ink)},
                          {"faint", nodeOf(theme.faint)},
                          {"silhouette", nodeOf(theme.silhouette)}})},
        {"layout", mapOf({{"art", YamlNode::string(spell(theme.art))},
                          {"outlines", YamlNode::flag(theme.outlines)},
                          {"border", nodeOf(theme.border)},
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
