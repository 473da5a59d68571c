#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include <QString>

namespace rebond {

enum class Language : std::uint8_t { French, English };
inline constexpr std::array<Language, 2> allLanguages{Language::French, Language::English};

/// "fr" or "en".
QString codeOf(Language language);
std::optional<Language> languageFromCode(const QString& code);
Language systemLanguage();
Language currentLanguage();

/// Switches every translated string and number format, Qt's own dialogs included.
void setLanguage(Language language);

}  // namespace rebond
