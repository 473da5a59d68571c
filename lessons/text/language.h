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
/// In that language itself.
QString nameOf(Language language);
std::optional<Language> languageFromCode(const QString& code);
Language systemLanguage();
Language currentLanguage();

/// Switches every translated string and number format, Qt's own dialogs included.
void setLanguage(Language language);

/// Speaks another language for as long as it lives.
class LanguageScope {
 public:
  explicit LanguageScope(std::optional<Language> language);
  LanguageScope(const LanguageScope&) = delete;
  LanguageScope& operator=(const LanguageScope&) = delete;
  ~LanguageScope();

 private:
  Language before_ = currentLanguage();
};

}  // namespace rebond
