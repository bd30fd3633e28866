#include "model/curling/gallery/proposal.h"

#include "model/property.h"

struct _CsProposal {
    GObject parent_instance;
    CsCandidate candidate;
    CsSymmetry symmetry;
    gboolean picked;
};

enum {
    PROP_PICKED = 1,
    N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE(CsProposal, cs_proposal, G_TYPE_OBJECT)

CsProposal *cs_proposal_new(const CsCandidate *candidate, CsSymmetry symmetry)
{
    CsProposal *self = g_object_new(CS_TYPE_PROPOSAL, NULL);

    self->candidate = *candidate;
    self->symmetry = symmetry;
    return self;
}

const CsCandidate *cs_proposal_get_candidate(CsProposal *self)
{
    return &self->candidate;
}

CsSymmetry cs_proposal_get_symmetry(CsProposal *self)
{
    return self->symmetry;
}

gboolean cs_proposal_is_picked(CsProposal *self)
{
    return self->picked;
}

void cs_proposal_set_picked(CsProposal *self, gboolean picked)
{
    cs_update(self, &self->picked, picked, properties[PROP_PICKED]);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    CsProposal *self = CS_PROPOSAL(object);

    switch (id) {
    case PROP_PICKED:
        g_value_set_boolean(value, self->picked);
        break;
    default:
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
    }
}

static void cs_proposal_class_init(CsProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    properties[PROP_PICKED] = cs_property_flag("picked", CS_READ_ONLY);
    g_object_class_install_properties(G_OBJECT_CLASS(klass), N_PROPS, properties);
}

static void cs_proposal_init(CsProposal *self)
{
}
