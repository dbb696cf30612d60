#include "runtime/question_dialog.h"

#include "content/locale/locale.h"

const char *question_text(const char *text, const char *value, Arena *arena) {
    Message message = {text, .values = &(Placeholder){"value", value},
                       .value_count = value != NULL};
    return *text ? message_defer(&message, arena) : "";
}

void question_ask(Question *question, const char *title, const char *text, const Choice *choices,
                  size_t count, void (*answered)(Play *play, int answer)) {
    Arena arena = {0};
    TableBuilder shown = {0}, list = {0};
    for (size_t i = 0; i < count; i++) {
        if (!choices[i].label)
            continue;
        TableBuilder choice = {0};
        builder_set(&choice, "label", value_string(choices[i].label));
        builder_set(&choice, "answer", value_integer(choices[i].answer));
        builder_append(&list, builder_finish(&choice, &arena));
    }
    builder_set(&shown, "title", value_string(title));
    builder_set(&shown, "text", value_string(text));
    builder_set(&shown, "choices", builder_finish(&list, &arena));
    question_free(question);
    *question = (Question){shared_value_new(builder_finish(&shown, &arena)), answered};
    arena_free(&arena);
}

void question_answer(Question *question, Play *play, int answer) {
    void (*answered)(Play *, int) = question->answered;
    question_free(question);
    if (answered)
        answered(play, answer);
}

void question_free(Question *question) {
    shared_value_release(question->shown);
    *question = (Question){0};
}
