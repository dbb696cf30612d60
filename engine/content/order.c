#include "content/order.h"

typedef struct Edge {
    size_t first, then; /* definition ids: `first` must run before `then` */
    /* From a `before` on `first`, so `first` is the one that moves. */
    bool pulls;
    const struct Edge *next_in, *next_out; /* lists of the edges that share `then`, and `first` */
} Edge;

typedef struct {
    size_t place;    /* position if there were no constraints */
    size_t priority; /* sort key: the earliest place of anything that it asked to precede */
    size_t waiting;  /* how many predecessors are not done yet */
    const Edge *in, *out;
    bool done;
} Node;

typedef ARRAY(Edge) Edges;
typedef ARRAY(Node *) Nodes;

static const Ordered *ordered_at(const Kind *kind, size_t id) {
    return kind->enabled.items[id]->reference.data;
}

static void add_edges(Edges *edges, size_t id, Value others, bool before) {
    value_each (entry, others) {
        const Reference *other = entry->value.reference;
        if (!definition_of(other)->disabled_by)
            array_push(edges, before ? (Edge){id, other->id, .pulls = true}
                                     : (Edge){other->id, .then = id});
    }
}

static Edges find_edges(const Kind *kind) {
    Edges edges = {0};
    for (size_t id = 0; id < kind->enabled.count; id++) {
        add_edges(&edges, id, ordered_at(kind, id)->before, true);
        add_edges(&edges, id, ordered_at(kind, id)->after, false);
        if (id > 0 && kind->enabled.items[id]->native)
            array_push(&edges, (Edge){id - 1, .then = id});
    }
    return edges;
}

/* A definition that moves earlier takes its predecessors with it. Otherwise everything ordered
 * before those predecessors would come first too. Built-in definitions stay where they are. */
static bool is_pulled(const Kind *kind, const Node *nodes, const Edge *edge) {
    const Node *then = &nodes[edge->then];
    return then->priority < nodes[edge->first].priority &&
           (edge->pulls ||
            (then->priority < then->place && !kind->enabled.items[edge->first]->native));
}

/* Works from the earliest place on, so that no definition is moved twice. */
static void pull_forward(const Kind *kind, Node *nodes) {
    size_t count = kind->enabled.count;
    Nodes pulling = {0};
    for (size_t place = 0; place < 2 * count; place++) {
        if (nodes[place % count].priority == place)
            array_push(&pulling, &nodes[place % count]);
        while (pulling.count)
            for (const Edge *edge = pulling.items[--pulling.count]->in; edge; edge = edge->next_in)
                if (is_pulled(kind, nodes, edge)) {
                    nodes[edge->first].priority = place;
                    array_push(&pulling, &nodes[edge->first]);
                }
    }
    array_free(&pulling);
}

static size_t pending_predecessor(const Node *nodes, size_t id) {
    for (const Edge *edge = nodes[id].in; edge; edge = edge->next_in)
        if (!nodes[edge->first].done)
            return edge->first;
    return id;
}

/* Every unsorted node waits for another unsorted node, so walking back long enough ends in a
 * cycle. */
static void report_cycle(Registry *registry, const Kind *kind, const Node *nodes, Report *report) {
    size_t start = 0;
    while (nodes[start].done)
        start++;
    for (size_t i = 0; i < kind->enabled.count; i++)
        start = pending_predecessor(nodes, start);
    const Definition *blamed = kind->enabled.items[start];
    Error chain;
    error_set(&chain, "%s", blamed->reference.name);
    size_t id = start;
    do {
        id = pending_predecessor(nodes, id);
        error_set(&chain, "%s after %s", chain.text, kind->enabled.items[id]->reference.name);
        if (blamed->native)
            blamed = kind->enabled.items[id];
    } while (id != start);
    Validator validator = registry_validator(registry, &registry->arena, report, blamed->origin);
    validator_fail(&validator, "a cycle: %s; remove a before or an after", chain.text);
}

static bool sooner(const Node *a, const Node *b) {
    return a->priority != b->priority ? a->priority < b->priority : a->place < b->place;
}

static void heap_add(Nodes *heap, Node *node) {
    size_t at = heap->count;
    array_push(heap, node);
    for (; at > 0 && sooner(node, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = node;
}

static Node *heap_take(Nodes *heap) {
    Node **items = heap->items, *soonest = items[0], *last = items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && sooner(items[child + 1], items[child]);
        if (sooner(last, items[child]))
            break;
        items[at] = items[child];
    }
    items[at] = last;
    return soonest;
}

static void link_edges(Node *nodes, Edges *edges) {
    for (size_t i = edges->count; i-- > 0;) {
        Edge *edge = &edges->items[i];
        edge->next_in = nodes[edge->then].in;
        edge->next_out = nodes[edge->first].out;
        nodes[edge->then].in = nodes[edge->first].out = edge;
        nodes[edge->then].waiting++;
    }
}

void order_definitions(Registry *registry, Kind *kind, Report *report) {
    size_t count = kind->enabled.count;
    Node *nodes = memory_zeroed(count, sizeof *nodes);
    for (size_t id = 0; id < count; id++)
        nodes[id].priority = nodes[id].place = id + (ordered_at(kind, id)->late ? count : 0);
    Edges edges = find_edges(kind);
    link_edges(nodes, &edges);
    pull_forward(kind, nodes);

    Nodes ready = {0};
    for (size_t id = 0; id < count; id++)
        if (!nodes[id].waiting)
            heap_add(&ready, &nodes[id]);
    while (ready.count) {
        Node *next = heap_take(&ready);
        next->done = true;
        array_push(&kind->ordered, kind->enabled.items[next - nodes]);
        for (const Edge *edge = next->out; edge; edge = edge->next_out)
            if (--nodes[edge->then].waiting == 0)
                heap_add(&ready, &nodes[edge->then]);
    }
    if (kind->ordered.count < count)
        report_cycle(registry, kind, nodes, report);
    array_free(&ready);
    array_free(&edges);
    free(nodes);
}
