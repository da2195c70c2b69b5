#include "database/formats/yaml/yaml_writer.h"

#include "core/text/spelling.h"

#include <QByteArray>
#include <QString>
#include <QStringDecoder>

#include <yaml.h>

namespace orbat {
namespace {

/// libyaml quotes what would break the syntax, but not text that looks like a number, a date or a flag.
bool needsQuotes(const std::string& text) {
    static constexpr auto reserved = spellings("true", "false", "yes", "no", "on", "off", "null", "y", "n");
    const auto first = static_cast<unsigned char>(text[0]);
    return !(first >= 0x80 || QChar::isLetter(first)) || (text.size() <= 5 && findWord(text, reserved)) ||
           text.find_first_of("\n:#") != std::string::npos || text.find("\u00A0") != std::string::npos;
}

void emitScalar(yaml_emitter_t& emitter, const std::string& text, bool bare) {
    // libyaml takes only valid UTF-8. Without the flag, Qt would drop a U+FEFF that begins the text.
    QStringDecoder decoder(QStringConverter::Utf8,
                           QStringConverter::Flag::ConvertInitialBom | QStringConverter::Flag::Stateless);
    const QByteArray valid = QString(decoder(QByteArrayView(text))).toUtf8();
    yaml_event_t event;
    yaml_scalar_event_initialize(&event, nullptr, nullptr, reinterpret_cast<const yaml_char_t*>(valid.constData()),
                                 static_cast<int>(valid.size()), 1, 1,
                                 bare || !needsQuotes(text) ? YAML_PLAIN_SCALAR_STYLE
                                                            : YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    yaml_emitter_emit(&emitter, &event);
}

void emitNode(yaml_emitter_t& emitter, const YamlNode& node) {
    if (node.isNull() || node.isScalar())
        return emitScalar(emitter, node.isNull() ? "null" : node.text, node.isNull() || node.bare);
    yaml_event_t event;
    if (node.isMap())
        yaml_mapping_start_event_initialize(&event, nullptr, nullptr, 1,
                                            node.inLine ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    else
        yaml_sequence_start_event_initialize(&event, nullptr, nullptr, 1,
                                             node.inLine ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    yaml_emitter_emit(&emitter, &event);
    for (const YamlNode& child : node.children) {
        if (node.isMap())
            emitScalar(emitter, child.key, false);
        emitNode(emitter, child);
    }
    (node.isMap() ? yaml_mapping_end_event_initialize : yaml_sequence_end_event_initialize)(&event);
    yaml_emitter_emit(&emitter, &event);
}

} // namespace

std::string writeYaml(const YamlNode& node) {
    QByteArray out;
    yaml_emitter_t emitter;
    yaml_emitter_initialize(&emitter);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    const auto append = [](void* target, unsigned char* bytes, std::size_t size) {
        static_cast<QByteArray*>(target)->append(QByteArrayView(bytes, static_cast<qsizetype>(size)));
        return 1;
    };
    yaml_emitter_set_output(&emitter, append, &out);
    yaml_event_t event;
    yaml_stream_start_event_initialize(&event, YAML_UTF8_ENCODING);
    yaml_emitter_emit(&emitter, &event);
    yaml_document_start_event_initialize(&event, nullptr, nullptr, nullptr, 1);
    yaml_emitter_emit(&emitter, &event);
    emitNode(emitter, node);
    yaml_document_end_event_initialize(&event, 1);
    yaml_emitter_emit(&emitter, &event);
    yaml_emitter_delete(&emitter);
    return out.replace("\u00A0", "\\_").toStdString(); // Escaped, or `mendPastedYaml` could replace them.
}

} // namespace orbat
