#include "content/order.h"

typedef struct {
    size_t first, then; /* ids */
    bool pulls;         /* `first` asked for this, so it is the one that moves */
} Edge;

typedef struct {
    size_t place;   /* where it would stand with no edges */
    size_t urgency; /* the earliest place of anything that it asked to precede */
    size_t waiting; /* for this many others */
    bool done;
} Node;

typedef ARRAY(Edge) Edges;

static const Ordered *ordered_at(const Kind *kind, size_t id) {
    return kind->enabled.items[id]->reference.data;
}

static void add_edges(Edges *edges, size_t id, Value others, bool before) {
    value_each (entry, others) {
        const Reference *other = entry->value.reference;
        if (!definition_of(other)->disabled_by)
            array_push(edges, before ? (Edge){id, other->id, true} : (Edge){other->id, id, false});
    }
}

static Edges find_edges(const Kind *kind) {
    Edges edges = {0};
    for (size_t id = 0; id < kind->enabled.count; id++) {
        add_edges(&edges, id, ordered_at(kind, id)->before, true);
        add_edges(&edges, id, ordered_at(kind, id)->after, false);
        if (id > 0 && kind->enabled.items[id]->native)
            array_push(&edges, (Edge){id - 1, id, false});
    }
    return edges;
}

/* What was pulled forward takes along those that it must follow. Otherwise all that stood before
 * them would come too. The engine's own stay where they are. */
static bool is_pulled(const Kind *kind, const Node *nodes, const Edge *edge) {
    const Node *then = &nodes[edge->then];
    return then->urgency < nodes[edge->first].urgency &&
           (edge->pulls ||
            (then->urgency < then->place && !kind->enabled.items[edge->first]->native));
}

static void pull_forward(const Kind *kind, Node *nodes, const Edges *edges) {
    for (bool changed = true; changed;) {
        changed = false;
        array_each (edge, edges)
            if (is_pulled(kind, nodes, edge)) {
                nodes[edge->first].urgency = nodes[edge->then].urgency;
                changed = true;
            }
    }
}

static size_t waited_for(const Node *nodes, const Edges *edges, size_t id) {
    array_each (edge, edges)
        if (edge->then == id && !nodes[edge->first].done)
            return edge->first;
    return id;
}

/* Everything left waits for something that is left, so walking back long enough ends in a cycle. */
static void report_cycle(Registry *registry, const Kind *kind, const Node *nodes,
                         const Edges *edges, Report *report) {
    size_t start = 0;
    while (nodes[start].done)
        start++;
    for (size_t i = 0; i < kind->enabled.count; i++)
        start = waited_for(nodes, edges, start);
    const Definition *blamed = kind->enabled.items[start];
    Error chain;
    error_set(&chain, "%s", blamed->reference.name);
    size_t id = start;
    do {
        id = waited_for(nodes, edges, id);
        error_set(&chain, "%s after %s", chain.text, kind->enabled.items[id]->reference.name);
        if (blamed->native)
            blamed = kind->enabled.items[id];
    } while (id != start);
    Checker checker = registry_checker(registry, &registry->arena, report, blamed->origin);
    checker_fail(&checker, "a cycle: %s; remove a before or an after", chain.text);
}

static bool sooner(const Node *a, const Node *b) {
    return a->urgency != b->urgency ? a->urgency < b->urgency : a->place < b->place;
}

void order_definitions(Registry *registry, Kind *kind, Report *report) {
    size_t count = kind->enabled.count;
    Node *nodes = memory_zeroed(count, sizeof *nodes);
    for (size_t id = 0; id < count; id++)
        nodes[id].urgency = nodes[id].place = id + (ordered_at(kind, id)->late ? count : 0);
    Edges edges = find_edges(kind);
    array_each (edge, &edges)
        nodes[edge->then].waiting++;
    pull_forward(kind, nodes, &edges);

    while (kind->ordered.count < count) {
        size_t next = count;
        for (size_t id = 0; id < count; id++)
            if (!nodes[id].done && !nodes[id].waiting &&
                (next == count || sooner(&nodes[id], &nodes[next])))
                next = id;
        if (next == count) {
            report_cycle(registry, kind, nodes, &edges, report);
            break;
        }
        nodes[next].done = true;
        array_push(&kind->ordered, kind->enabled.items[next]);
        array_each (edge, &edges)
            nodes[edge->then].waiting -= edge->first == next;
    }
    array_free(&edges);
    free(nodes);
}
