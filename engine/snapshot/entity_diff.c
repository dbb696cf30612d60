#include "snapshot/entity_diff.h"

#include <math.h>

static bool is_number(Value value) {
    return value.type == VALUE_INTEGER || value.type == VALUE_NUMBER;
}

static double number_of(Value value) {
    return value.type == VALUE_INTEGER ? (double)value.integer : value.number;
}

/* What a field would hold now, had it been able to take `wanted` in place of `substitute`. So gold
 * that was cut from 5,000 to 10, and of which 3 has been spent, is 4,997. Nil if play has put
 * something else there. */
static Value unclamped_value(Value wanted, Value substitute, Value now) {
    if (value_equal(now, substitute))
        return wanted;
    if (!is_number(wanted) || !is_number(substitute) || !is_number(now))
        return value_nil();
    double moved = number_of(wanted) + (number_of(now) - number_of(substitute));
    return isfinite(moved) ? value_number(moved) : value_nil();
}

static Change change_to_component(const EntityRecord *record, const Template *template,
                                  const Entry *component, const Change *remainder, Arena *arena) {
    const char *name = component->key.string;
    TemplateFields given = template_fields(template, name);
    Change change = {name, template_has(template, name) ? FROM_TEMPLATE : ADDED_BY_PLAY,
                     .whole = value_if_table(component->value)};
    Change earlier = remainder ? *remainder : (Change){0};
    change.source = earlier.source == ADDED_BY_PLAY ? ADDED_BY_PLAY : change.source;
    TableBuilder fields = {0}, substitutes = {0};
    value_each (now, change.whole) {
        const Value *usual = template_value(&given, value_text(now->key));
        bool played = !usual || !value_equal(now->value, *usual) ||
                      provenance_overrides(&record->provenance, name, value_text(now->key));
        const Entry *wanted = value_find(earlier.fields, now->key),
                    *substitute = value_find(earlier.substitutes, now->key);
        Value value = !wanted      ? value_nil()
                      : substitute ? unclamped_value(wanted->value, substitute->value, now->value)
                      : played && now->value.type != VALUE_NIL ? value_nil()
                                                               : wanted->value;
        if (value.type != VALUE_NIL) {
            array_push(&fields, (Entry){.key = now->key, .value = value});
            array_push(&substitutes, *now);
        } else if (played) {
            array_push(&fields, *now);
        }
    }
    value_each (unknown, earlier.fields)
        if (!value_find(change.whole, unknown->key))
            array_push(&fields, *unknown);
    change.fields = builder_finish(&fields, arena);
    change.substitutes = builder_finish(&substitutes, arena);
    return change;
}

static const Change *find(const Changes *changes, const char *component, bool remainder) {
    array_each (change, changes)
        if (change->remainder == remainder && strcmp(change->component, component) == 0)
            return change;
    return NULL;
}

/* What was set aside comes first, so that what play has done since is laid over it. */
void changes_find(const EntityRecord *record, const Template *template, Arena *arena,
                  Changes *changes) {
    Changes earlier = {0};
    changes_decode(record->provenance.set_aside, arena, &earlier);
    changes->count = 0;
    array_each (change, &earlier)
        if (!change->remainder && !value_find(record->components, value_string(change->component)))
            array_push(changes, *change);
    value_each (component, record->components) {
        if (component->key.type != VALUE_STRING)
            continue;
        Change change = change_to_component(record, template, component,
                                            find(&earlier, component->key.string, true), arena);
        array_push(changes, change);
    }
    ComponentNames given = {0};
    template_components(template, &given);
    array_each (name, &given)
        if (!value_find(record->components, value_string(*name)) && !find(&earlier, *name, false))
            array_push(changes, (Change){*name, .source = REMOVED_BY_PLAY});
    array_free(&given);
    array_free(&earlier);
}
