// rebond-js: runs harness.js, which calls a student's JavaScript. It is a program of its own so that neither
// the engine weighs on Rebond nor Rebond's solutions come near the script. Qt's engine would not do: it lacks
// ten years of the language, and miscompiles a third destructured parameter.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>

#include <jsc/jsc.h>
#include <sys/resource.h>

namespace {

/// The engine reserves far more than it uses, so the system's limit on addresses cannot serve.
[[noreturn]] void watchMemory() {
  constexpr long mostKilobytes = 1'000'000;
  for (rusage usage{}; usage.ru_maxrss < mostKilobytes; getrusage(RUSAGE_SELF, &usage))
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  std::abort();
}

char* readLine(std::FILE* file) {
  std::string line;
  for (int sign = 0; (sign = std::fgetc(file)) != EOF && sign != '\n';)
    line += static_cast<char>(sign);
  return g_strdup(line.c_str());
}

void writeLine(const char* line, std::FILE* file) {
  std::fprintf(file, "%s\n", line);
  std::fflush(file);
}

JSCValue* evaluateFile(JSCContext* context, const char* name) {
  char* source = nullptr;
  gsize size = 0;
  if (g_file_get_contents(name, &source, &size, nullptr) == 0)
    std::_Exit(1);
  return jsc_context_evaluate_with_source_uri(context, source, static_cast<gssize>(size), name, 1);
}

[[noreturn]] void serve(const char* function, const char* kind) {
  std::FILE* calls = fdopen(3, "r");
  std::FILE* answers = fdopen(4, "w");
  if (!calls || !answers)
    std::_Exit(2);

  JSCContext* context = jsc_context_new();
  const auto writer = [&](std::FILE* file) {
    return jsc_value_new_function(context, nullptr, G_CALLBACK(writeLine), file, nullptr, G_TYPE_NONE, 1,
                                  G_TYPE_STRING);
  };
  JSCValue* reader =
      jsc_value_new_function(context, nullptr, G_CALLBACK(readLine), calls, nullptr, G_TYPE_STRING, 0);
  JSCValue* harness =
      jsc_value_function_call(evaluateFile(context, "harness.js"), JSC_TYPE_VALUE, reader, JSC_TYPE_VALUE,
                              writer(answers), JSC_TYPE_VALUE, writer(stderr), G_TYPE_NONE);
  evaluateFile(context, "student.js");
  if (JSCException* error = jsc_context_get_exception(context)) {
    const std::string line =
        "! " + std::to_string(jsc_exception_get_line_number(error)) + ' ' + jsc_exception_to_string(error);
    writeLine(line.c_str(), answers);
  } else {
    g_object_unref(
        jsc_value_function_call(harness, G_TYPE_STRING, function, G_TYPE_STRING, kind, G_TYPE_NONE));
  }
  std::_Exit(0);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3)
    return 2;
  // On the main thread, the engine would look its stack up in /proc, which the sandbox lacks.
  std::thread(serve, argv[1], argv[2]).detach();
  watchMemory();
}
